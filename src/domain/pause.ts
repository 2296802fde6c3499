import type { Profile, ScheduleRule, SettingsPatch } from '@/generated/types';
import { PAUSE_SCHEDULE } from './names';
import { ALL_DAYS } from './week';

export const PAUSE_SECONDS = 3600;

function pauseRules(profile: Profile): ScheduleRule[] {
  return profile.schedules?.[PAUSE_SCHEDULE]?.rules ?? [];
}

function withPauseRules(profile: Profile, rules: ScheduleRule[]): SettingsPatch {
  return {
    schedules: { ...profile.schedules, [PAUSE_SCHEDULE]: { ...profile.schedules?.[PAUSE_SCHEDULE], rules } },
  };
}

/** When the running pause ends, in milliseconds; undefined when filtering is not paused. */
export function pausedUntil(profile: Profile, nowMs: number): number | undefined {
  const [rule] = pauseRules(profile);
  const endMs = (rule?.end_ts ?? 0) * 1000;
  return rule?.active && endMs > nowMs ? endMs : undefined;
}

/** `until` is in epoch seconds, so that a replay ends the pause at the same moment. */
export function pause(profile: Profile, until: number): SettingsPatch {
  return withPauseRules(profile, [
    { days: [...ALL_DAYS], end_ts: until, active: true },
    { days: [...ALL_DAYS], active: false },
  ]);
}

export function unpause(profile: Profile): SettingsPatch {
  const [first, ...rest] = pauseRules(profile);
  return first ? withPauseRules(profile, [{ ...first, active: false }, ...rest]) : {};
}
