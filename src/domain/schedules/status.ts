import { PAUSE_SCHEDULE } from '@/domain/names';
import { pausedUntil } from '@/domain/pause';
import { overriddenAt, overrideRules, type Overridden, type OverrideTerms } from '@/domain/policy/overrides';
import { momentAt, type Moment } from '@/domain/time-zone';
import type { Profile, ScheduleRule } from '@/generated/types';
import { effectiveRules, isActive, nextChangeOf } from './activity';

/** Everything about a profile that changes with time. */
export interface InForce extends Overridden {
  paused: boolean;
  bedtime: boolean;
  homework: boolean;
  main: boolean;
}

export function inForceAt(
  profile: Profile,
  moment: Moment,
  overrides: readonly OverrideTerms[] = [],
): InForce {
  return {
    ...overriddenAt(overrides, moment.epochSeconds),
    paused: pausedUntil(profile, moment.epochSeconds * 1000) !== undefined,
    bedtime: isActive(effectiveRules(profile, 'bedtime'), moment),
    homework: isActive(effectiveRules(profile, 'homework'), moment),
    main: isActive(effectiveRules(profile, 'main'), moment),
  };
}

/** Every rule that `inForceAt` depends on, for `nextChangeOf`. */
export function timedRules(profile: Profile, overrides: readonly OverrideTerms[] = []): ScheduleRule[] {
  const schedules = (['main', 'homework', 'bedtime'] as const).flatMap((type) =>
    effectiveRules(profile, type),
  );
  return [...schedules, ...(profile.schedules?.[PAUSE_SCHEDULE]?.rules ?? []), ...overrideRules(overrides)];
}

/** A profile's state in one word. `unscheduled` is outside the main schedule. */
export type Status = 'offline' | 'off' | 'paused' | 'bedtime' | 'homework' | 'filtering' | 'unscheduled';

export function statusAt(profile: Profile, moment: Moment, overrides: readonly OverrideTerms[]): Status {
  const { offline, moreTime, paused, bedtime, homework, main } = inForceAt(profile, moment, overrides);
  if (offline) return 'offline';
  if (!profile.filter_content) return 'off';
  if (paused) return 'paused';
  if (bedtime && !moreTime) return 'bedtime';
  if (homework) return 'homework';
  return main ? 'filtering' : 'unscheduled';
}

export interface Outlook {
  now: Status;
  next?: { status: Status; atMs: number };
}

export function outlook(
  profile: Profile,
  nowMs: number,
  zone: string,
  overrides: readonly OverrideTerms[] = [],
): Outlook {
  const now = statusAt(profile, momentAt(nowMs, zone), overrides);
  const atMs = nextChangeOf(
    (moment) => statusAt(profile, moment, overrides),
    timedRules(profile, overrides),
    nowMs,
    zone,
  );
  return atMs === undefined
    ? { now }
    : { now, next: { status: statusAt(profile, momentAt(atMs, zone), overrides), atMs } };
}
