import { t } from '@lingui/core/macro';
import type { ScheduleType } from '@/domain/names';

export function scheduleTitle(type: ScheduleType): string {
  return {
    main: t`Content filtering schedule`,
    homework: t`Homework schedule`,
    bedtime: t`Bedtime schedule`,
  }[type];
}
