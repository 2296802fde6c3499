import { expect, test } from 'vitest';
import { PAUSE_SCHEDULE } from './names';
import { pause, pausedUntil, unpause } from './pause';

const days = [0, 1, 2, 3, 4, 5, 6];
const paused = { profile: 1, ...pause({ profile: 1, schedules: { other: { rules: [] } } }, 5000) };

test('pause and unpause write two rules with the same end, beside the other schedules', () => {
  const schedules = (active) => ({
    other: { rules: [] },
    [PAUSE_SCHEDULE]: {
      rules: [
        { days, end_ts: 5000, active },
        { days, active: false },
      ],
    },
  });
  expect(paused.schedules).toEqual(schedules(true));
  expect(unpause(paused).schedules).toEqual(schedules(false));
  expect(unpause({ profile: 1 })).toEqual({});
});

test.each([
  [paused, 4_999_999, 5_000_000],
  [paused, 5_000_000, undefined],
  [{ ...paused, ...unpause(paused) }, 0, undefined],
  [{ profile: 1 }, 0, undefined],
])('paused means active with its end ahead (%#)', (profile, now, end) => {
  expect(pausedUntil(profile, now)).toBe(end);
});
