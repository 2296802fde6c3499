import type { Profile } from '@/generated/types';

/** Asks a formatter, because Intl.supportedValuesOf omits UTC and many current names. */
export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

const clocks = new Map<string, Intl.DateTimeFormat>();

function clockIn(timeZone: string): Intl.DateTimeFormat {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      weekday: 'short',
      hour: 'numeric',
      minute: 'numeric',
      second: 'numeric',
      hourCycle: 'h23',
    });
  clocks.set(timeZone, clock);
  return clock;
}

/** The profile's zone, unless it has none that this runtime knows. */
export function zoneOf({ timezone }: Profile, fallback: string): string {
  return timezone && (clocks.has(timezone) || isTimeZone(timezone)) ? timezone : fallback;
}

/** Sees through aliases, such as Asia/Calcutta for Asia/Kolkata. */
export function isSameZone(a: string, b: string): boolean {
  return clockIn(a).resolvedOptions().timeZone === clockIn(b).resolvedOptions().timeZone;
}

/** An instant, and what a clock on the wall shows at it. */
export interface Moment {
  epochSeconds: number;
  day: number;
  /** By the clock's face, so 03:00 is 10800 even on a day when 02:00 was skipped. */
  seconds: number;
}

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

export function momentAt(ms: number, zone: string): Moment {
  const parts = clockIn(zone).formatToParts(ms);
  const part = (type: Intl.DateTimeFormatPartTypes): string =>
    parts.find((each) => each.type === type)?.value ?? '';
  return {
    epochSeconds: Math.floor(ms / 1000),
    day: WEEKDAYS.indexOf(part('weekday')),
    seconds: Number(part('hour')) * 3600 + Number(part('minute')) * 60 + Number(part('second')),
  };
}
