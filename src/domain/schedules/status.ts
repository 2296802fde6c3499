import { PAUSE_SCHEDULE } from '@/domain/names';
import { pausedUntil } from '@/domain/pause';
import { momentAt, type Moment } from '@/domain/time-zone';
import type { Profile, ScheduleRule } from '@/generated/types';
import { effectiveRules, isActive, nextChangeOf } from './activity';

/** Everything about a profile that changes with time. */
export interface InForce {
  paused: boolean;
  bedtime: boolean;
  homework: boolean;
  main: boolean;
}

export function inForceAt(profile: Profile, moment: Moment): InForce {
  return {
    paused: pausedUntil(profile, moment.epochSeconds * 1000) !== undefined,
    bedtime: isActive(effectiveRules(profile, 'bedtime'), moment),
    homework: isActive(effectiveRules(profile, 'homework'), moment),
    main: isActive(effectiveRules(profile, 'main'), moment),
  };
}

/** Every rule that `inForceAt` depends on, for `nextChangeOf`. */
export function timedRules(profile: Profile): ScheduleRule[] {
  const schedules = (['main', 'homework', 'bedtime'] as const).flatMap((type) =>
    effectiveRules(profile, type),
  );
  return [...schedules, ...(profile.schedules?.[PAUSE_SCHEDULE]?.rules ?? [])];
}

/** A profile's state in one word. `unscheduled` is outside the main schedule. */
export type Status = 'off' | 'paused' | 'bedtime' | 'homework' | 'filtering' | 'unscheduled';

function statusAt(profile: Profile, moment: Moment): Status {
  if (!profile.filter_content) return 'off';
  const { paused, bedtime, homework, main } = inForceAt(profile, moment);
  if (paused) return 'paused';
  if (bedtime) return 'bedtime';
  if (homework) return 'homework';
  return main ? 'filtering' : 'unscheduled';
}

export interface Outlook {
  now: Status;
  next?: { status: Status; atMs: number };
}

export function outlook(profile: Profile, nowMs: number, zone: string): Outlook {
  const now = statusAt(profile, momentAt(nowMs, zone));
  const atMs = nextChangeOf((moment) => statusAt(profile, moment), timedRules(profile), nowMs, zone);
  return atMs === undefined
    ? { now }
    : { now, next: { status: statusAt(profile, momentAt(atMs, zone)), atMs } };
}
