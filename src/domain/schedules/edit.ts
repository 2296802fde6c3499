import { IntentError } from '@/domain/intent-error';
import { MAX_RULES_PER_SCHEDULE } from '@/domain/limits';
import { HOMEWORK_CATEGORY_LIST, type ScheduleType } from '@/domain/names';
import { sameJson } from '@/domain/same-json';
import { sortDays } from '@/domain/week';
import type { Profile, SettingsPatch } from '@/generated/types';
import { hasDerivedId, idOf, readEntries, rulesOfEntry, writeEntries, type Entry } from './entries';
import { ALWAYS, isDated, ruleFault, toStoredRules, toWeeklyRule, type WeeklyRule } from './rule';

/**
 * New ids come with the intent, so that a replay finds what it added. `was` is the rule as the parent saw
 * it, which finds it on a backend that does not keep the ids.
 */
export type ScheduleIntent = { schedule: ScheduleType } & (
  | { type: 'add-rule'; id: string; rule: WeeklyRule }
  | { type: 'update-rule'; id: string; rule: WeeklyRule; was?: WeeklyRule }
  | { type: 'delete-rule'; id: string; was?: WeeklyRule }
  | { type: 'restore-rule'; entry: Entry; index: number }
  | { type: 'replace-schedule'; entries: Entry[]; homeworkCategories?: string[] }
);

/** Keeps what the console does not edit: the ids, `active`, and keys that it does not know. */
function toEntry(id: string, rule: WeeklyRule, old?: Entry): Entry {
  if (ruleFault(rule)) throw new IntentError('invalid-rule');
  const [first, second] = toStoredRules(rule);
  const active = old ? old[0].rule.active : true;
  const head = { id, rule: { ...old?.[0].rule, ...first, active } };
  if (!second) return [head];
  return [head, { id: old?.[1]?.id ?? `${id}-next-day`, rule: { ...old?.[1]?.rule, ...second, active } }];
}

/** The active weekly rule with these hours, among those whose stored id is lost. */
function findUnnamed(entries: Entry[], rule: WeeklyRule | undefined): Entry | undefined {
  const wanted = rule && { ...rule, days: sortDays(rule.days) };
  return entries.find((entry) => {
    const [{ rule: first }] = entry;
    return (
      hasDerivedId(entry) &&
      first.active &&
      !isDated(first) &&
      sameJson(toWeeklyRule(rulesOfEntry(entry)), wanted)
    );
  });
}

function findTarget(entries: Entry[], { id, was }: { id: string; was?: WeeklyRule }): Entry | undefined {
  return entries.find((entry) => idOf(entry) === id) ?? findUnnamed(entries, was);
}

function insert(entries: Entry[], entry: Entry, index: number): Entry[] {
  if (entries.some((each) => idOf(each) === idOf(entry))) return entries;
  if (entries.length >= MAX_RULES_PER_SCHEDULE) throw new IntentError('schedule-full');
  return [...entries.slice(0, index), entry, ...entries.slice(index)];
}

function editEntries(entries: Entry[], intent: ScheduleIntent): Entry[] {
  switch (intent.type) {
    case 'add-rule':
      if (findUnnamed(entries, intent.rule)) return entries;
      return insert(entries, toEntry(intent.id, intent.rule), entries.length);
    case 'restore-rule':
      return insert(entries, intent.entry, intent.index);
    case 'replace-schedule':
      return intent.entries;
    case 'update-rule': {
      const old = findTarget(entries, intent);
      if (!old && findUnnamed(entries, intent.rule)) return entries;
      if (!old) throw new IntentError('unknown-rule');
      return entries.map((entry) => (entry === old ? toEntry(intent.id, intent.rule, old) : entry));
    }
    case 'delete-rule': {
      const old = findTarget(entries, intent);
      return old ? entries.filter((entry) => entry !== old) : entries;
    }
  }
}

export function editSchedule(profile: Profile, intent: ScheduleIntent): SettingsPatch {
  const before = readEntries(profile, intent.schedule);
  const after = editEntries(before, intent);
  if (after === before) return {};
  // An empty main schedule is 24/7. It is spelt out, since another backend may read a bare sentinel as 'never'.
  const entries = after.length === 0 && intent.schedule === 'main' ? [toEntry('always', ALWAYS)] : after;
  const categories = intent.type === 'replace-schedule' && intent.homeworkCategories;
  return {
    ...writeEntries(profile, intent.schedule, entries),
    ...(categories && {
      named_category_lists: { ...profile.named_category_lists, [HOMEWORK_CATEGORY_LIST]: categories },
    }),
  };
}
