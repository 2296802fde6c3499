import type { Profile } from '@/generated/types';
import { SCHEDULE_NAMES } from '@/domain/names';

export function isScheduleEnabled(profile: Profile, type: 'homework' | 'bedtime'): boolean {
  const rules = profile.schedules?.[SCHEDULE_NAMES[type]]?.rules ?? [];
  return (
    profile.filter_content === true &&
    rules.some(
      (rule) => rule.active && typeof rule.start_time === 'number' && typeof rule.end_time === 'number',
    )
  );
}
