import type { Profile } from '@/generated/types';
import { PAUSE_SCHEDULE } from './names';

/** When the running pause ends, in milliseconds; undefined when filtering is not paused. */
export function pausedUntil(profile: Profile, nowMs: number): number | undefined {
  const rule = profile.schedules?.[PAUSE_SCHEDULE]?.rules?.[0];
  const endMs = (rule?.end_ts ?? 0) * 1000;
  return rule?.active && endMs > nowMs ? endMs : undefined;
}
