import { afterEach, expect, test, vi } from 'vitest';
import { nextClockTime } from './next-clock-time';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['21:00', '2027-01-04T20:00+01:00', '2027-01-04T21:00+01:00'],
  ['20:00', '2027-01-04T20:00+01:00', '2027-01-05T20:00+01:00'],
  ['00:15', '2027-01-31T23:45+01:00', '2027-02-01T00:15+01:00'],
  ['07:00', '2027-03-27T22:00+01:00', '2027-03-28T07:00+02:00'],
])('in Berlin, %s after %s', (clock, now, next) => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  expect(nextClockTime(clock, Date.parse(now))).toBe(Date.parse(next));
});
