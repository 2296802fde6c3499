import fc from 'fast-check';
import { patchFor } from '@/domain/intents';

export const seconds = (clock) => Number(clock.slice(0, 2)) * 3600 + Number(clock.slice(3)) * 60;
export const entered = ({ days, start, end }) => ({ days, start: seconds(start), end: seconds(end) });
export const apply = (profile, intent) => ({ ...profile, ...patchFor(profile, intent) });

export function withRules(schedule, rules, profile = { profile: 1, filter_content: true }) {
  return rules.reduce(
    (sofar, rule, i) => apply(sofar, { type: 'add-rule', schedule, id: `r${i}`, rule }),
    profile,
  );
}

const time = fc.oneof(
  fc.constantFrom(0, 3600, 7200, 9000, 10_800, 75_600),
  fc.nat(1439).map((minute) => minute * 60),
);

export const anyRule = fc
  .record(
    { days: fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 }), start: time, end: time },
    { noNullPrototype: true },
  )
  .filter(({ start, end }) => start !== end || start === 0);
