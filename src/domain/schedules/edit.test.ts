import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { patchFor } from '@/domain/intents';
import { SCHEDULE_NAMES } from '@/domain/names';
import cases from '../../../tests/cases/schedules.json';
import { anyRule, apply, entered, withRules } from '../../../tests/support/schedule-rules';
import { isScheduleEnabled } from './enabled';
import { idOf, readEntries, rulesOfEntry } from './entries';
import { toWeeklyRule } from './rule';

const schedule = 'bedtime';
const NAME = SCHEDULE_NAMES.bedtime;
const SENTINEL = { days: [0, 1, 2, 3, 4, 5, 6], active: false };
const named = (name) => cases.add.find((row) => row.name === name);
const night = named('school nights');
const shown = (profile, type = schedule) =>
  readEntries(profile, type).map((entry) => toWeeklyRule(rulesOfEntry(entry)));
const stored = (rules, meta) => ({
  profile: 1,
  schedules: { [NAME]: { rules } },
  meta: { schedules: { [NAME]: meta } },
});

test.each(cases.add.filter((row) => row.rules))('add: $name', (row) => {
  expect(withRules(schedule, [entered(row)]).schedules[NAME].rules).toEqual([...row.rules, SENTINEL]);
});

test.each(cases.add.filter((row) => row.refused))('refuse: $name', (row) => {
  expect(() => withRules(schedule, [entered(row)])).toThrow('invalid-rule');
});

test.each(cases.edit)('edit: $name', ({ from, to, rules }) => {
  const before = withRules(schedule, [entered(named(from))]);
  const after = apply(before, { type: 'update-rule', schedule, id: 'r0', rule: entered(to) });
  expect(after.schedules[NAME].rules).toEqual([...rules, SENTINEL]);
});

test('the whole PATCH body of an overnight rule', () => {
  const body = patchFor({ profile: 1 }, { type: 'add-rule', schedule, id: 'a', rule: entered(night) });
  expect(JSON.parse(JSON.stringify(body).replaceAll('a-next-day', 'b'))).toEqual(cases.stored.body);
});

test('updating a missing rule is an unknown rule, and deleting one does nothing', () => {
  const intent = { schedule, id: 'gone', rule: entered(night) };
  expect(() => patchFor({ profile: 1 }, { ...intent, type: 'update-rule' })).toThrow('unknown-rule');
  expect(patchFor({ profile: 1 }, { ...intent, type: 'delete-rule' })).toEqual({});
});

test("deleting the main schedule's last rule stores 24/7", () => {
  const after = apply(withRules('main', [entered(night)]), {
    type: 'delete-rule',
    schedule: 'main',
    id: 'r0',
  });
  expect(after.schedules[SCHEDULE_NAMES.main].rules).toEqual([
    { days: SENTINEL.days, start_time: 1, end_time: 86400, active: true },
    SENTINEL,
  ]);
});

test('the 201st rule is refused', () => {
  const full = withRules(schedule, Array(200).fill(entered(night)));
  expect(() => patchFor(full, { type: 'add-rule', schedule, id: 'more', rule: entered(night) })).toThrow(
    'schedule-full',
  );
});

test('an edit keeps unknown keys and a rule of the older shape', () => {
  const old = { days: [1], end_ts: 1_800_000_000, active: true };
  const meta = { ids: ['o', 'a', 'b'], pairs: { a: { id: 'a', items: ['a', 'b'], tag: 1 } }, tag: 2 };
  const before = stored([old, { ...night.rules[0], tag: 3 }, night.rules[1], { ...SENTINEL, tag: 4 }], meta);
  const after = apply(before, { type: 'update-rule', schedule, id: 'a', rule: entered(night) });
  expect(after.schedules).toEqual(before.schedules);
  expect(after.meta.schedules[NAME]).toEqual({
    ...meta,
    pairs: { ...meta.pairs, o: { id: 'o', items: ['o'] } },
  });
});

test.each([
  [true, [...night.rules, SENTINEL], true],
  [false, [...night.rules, SENTINEL], false],
  [true, [SENTINEL], false],
  [true, [{ ...night.rules[0], active: false }], false],
  [true, [{ days: [1], end_ts: 1, active: true }], false],
])('enabled needs filtering and an active timed rule (%#)', (filter_content, rules, isEnabled) => {
  expect(isScheduleEnabled({ ...stored(rules), filter_content }, schedule)).toBe(isEnabled);
});

describe('repair', () => {
  const homework = named('homework on weekdays');
  const rules = [...night.rules, ...homework.rules, ...homework.rules, SENTINEL];

  test.each([
    ['no metadata', undefined],
    ['too few ids', { ids: ['a'], pairs: { a: { id: 'a', items: ['a'] } } }],
    ['repeated ids', { ids: ['a', 'a', 'b', 'c'] }],
    ['no pairs', { ids: ['a', 'b', 'c', 'd'], pairs: null }],
    [
      'a pair of unrelated rules',
      { ids: ['a', 'b', 'c', 'd'], pairs: { c: { items: ['c', 'd'] }, a: { items: ['a', 'x'] } } },
    ],
    ['ids named like built-in keys', { ids: ['constructor', '__proto__', 'c', 'd'], pairs: {} }],
  ])('%s', (_name, meta) => {
    const profile = stored(rules, meta);
    expect(shown(profile)).toEqual([night, homework, homework].map(entered));
    const ids = readEntries(profile, schedule).map(idOf);
    expect(readEntries(structuredClone(profile), schedule).map(idOf)).toEqual(ids);
    const intent = { type: 'delete-rule', schedule, id: ids[1] };
    expect(shown(apply(apply(profile, intent), intent))).toEqual([night, homework].map(entered));
  });
});

test('any series of edits reads back as entered, with one sentinel and consistent metadata', () => {
  const step = fc.record({
    type: fc.constantFrom('add-rule', 'add-rule', 'update-rule', 'delete-rule'),
    pick: fc.nat(),
    rule: anyRule,
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      let profile = { profile: 1 };
      const model = new Map();
      for (const [index, { type, pick, rule }] of steps.entries()) {
        const id = type === 'add-rule' ? `r${index}` : [...model.keys()][pick % model.size];
        if (!id) continue;
        const intent = { type, schedule, id, rule };
        profile = apply(profile, intent);
        if (type === 'delete-rule') model.delete(id);
        else model.set(id, rule);

        const { rules } = profile.schedules[NAME];
        const { ids, pairs } = profile.meta.schedules[NAME];
        expect(shown(profile)).toEqual([...model.values()]);
        expect(rules.filter(({ active }) => !active)).toEqual([SENTINEL]);
        expect(rules.at(-1)).toEqual(SENTINEL);
        expect(new Set(ids).size).toBe(rules.length - 1);
        expect(Object.keys(pairs)).toEqual([...model.keys()]);
        expect(Object.values(pairs).flatMap(({ items }) => items)).toEqual(ids);
        expect(apply(profile, intent)).toEqual(profile);
      }
    }),
    { seed: 4, numRuns: 200 },
  );
});

describe('on a backend that drops the metadata', () => {
  const rule = entered(night);
  const later = { ...rule, start: 22 * 3600 };
  const save = (profile, intent) => ({ ...apply(profile, { schedule, ...intent }), meta: null });
  const add = { type: 'add-rule', id: 'a', rule };
  const added = save({ profile: 1 }, add);

  test('an addition that is sent again adds nothing', () => {
    expect(shown(save(added, add))).toEqual([rule]);
  });

  test('Undo deletes the rule that was just added', () => {
    expect(shown(save(added, { type: 'delete-rule', id: 'a', was: rule }))).toEqual([]);
  });

  test('an edit finds its rule, and can be sent again', () => {
    const update = { type: 'update-rule', id: 'a', was: rule, rule: later };
    expect(shown(save(save(added, update), update))).toEqual([later]);
  });
});

test('an end_ts of 0 beside weekly times, or on the sentinel, is no date', () => {
  const rules = [...night.rules, SENTINEL].map((rule) => ({ ...rule, end_ts: 0 }));
  const profile = { ...stored(rules), filter_content: true };
  expect(shown(profile)).toEqual([entered(night)]);
  expect(isScheduleEnabled(profile, schedule)).toBe(true);
  expect(isScheduleEnabled({ ...profile, ...stored([{ end_ts: 0, active: true }]) }, schedule)).toBe(false);
});
