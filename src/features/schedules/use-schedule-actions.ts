import { t } from '@lingui/core/macro';
import { saveQueue } from '@/api/saving';
import { offerUndo } from '@/api/undo';
import { useCurrentProfile } from '@/components/current-profile';
import { profileLabel } from '@/components/profile-label';
import { HOMEWORK_CATEGORY_LIST, type ScheduleType } from '@/domain/names';
import { categoryList } from '@/domain/presets';
import type { ScheduleIntent } from '@/domain/schedules/edit';
import { idOf, readEntries, rulesOfEntry, type Entry } from '@/domain/schedules/entries';
import { isDated, toWeeklyRule, type WeeklyRule } from '@/domain/schedules/rule';
import type { Profile } from '@/generated/types';
import { randomId } from '@/lib/random-id';
import { ruleSentence } from '@/components/rule-text';

export interface ScheduleActions {
  save: (rule: WeeklyRule, edited: Entry | undefined) => void;
  addTemplate: (rule: WeeklyRule) => void;
  remove: (entry: Entry) => void;
  copyFrom: (source: Profile) => void;
}

function becomeLike(source: Profile, schedule: ScheduleType): ScheduleIntent {
  const homeworkCategories =
    schedule === 'homework' ? categoryList(source, HOMEWORK_CATEGORY_LIST) : undefined;
  return { type: 'replace-schedule', schedule, entries: readEntries(source, schedule), homeworkCategories };
}

function targetOf(entry: Entry): { id: string; was?: WeeklyRule } {
  const [{ rule }] = entry;
  return {
    id: idOf(entry),
    was: rule.active && !isDated(rule) ? toWeeklyRule(rulesOfEntry(entry)) : undefined,
  };
}

export function useScheduleActions(schedule: ScheduleType): ScheduleActions {
  const profile = useCurrentProfile();
  const profileId = profile.profile;

  function change(intent: ScheduleIntent, message: string, undo: ScheduleIntent): void {
    void saveQueue.addNow(profileId, intent);
    offerUndo({ profileId, message, undo: [undo] });
  }

  return {
    save(rule, edited) {
      void saveQueue.addNow(
        profileId,
        edited
          ? { type: 'update-rule', schedule, rule, ...targetOf(edited) }
          : { type: 'add-rule', schedule, rule, id: randomId() },
      );
    },
    addTemplate(rule) {
      const id = randomId();
      const sentence = ruleSentence(rule);
      change({ type: 'add-rule', schedule, id, rule }, t`Added: ${sentence}.`, {
        type: 'delete-rule',
        schedule,
        id,
        was: rule,
      });
    },
    remove(entry) {
      const entries = readEntries(profile, schedule);
      const intent: ScheduleIntent = { type: 'delete-rule', schedule, ...targetOf(entry) };
      if (schedule === 'main' && entries.length === 1) {
        change(intent, t`The rule was deleted. Filtering is on 24/7 again.`, becomeLike(profile, schedule));
      } else {
        const index = entries.map(idOf).indexOf(idOf(entry));
        change(intent, t`The rule was deleted.`, { type: 'restore-rule', schedule, entry, index });
      }
    },
    copyFrom(source) {
      const name = profileLabel(source);
      change(
        becomeLike(source, schedule),
        t`The schedule was copied from ${name}.`,
        becomeLike(profile, schedule),
      );
    },
  };
}
