import { i18n } from '@lingui/core';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** '3 hours ago', or 'now' for under a minute. */
export function formatAge(epochSeconds: number, nowMs: number): string {
  const age = nowMs / 1000 - epochSeconds;
  const [unit, length] = UNITS.find(([, seconds]) => age >= seconds) ?? (['second', Infinity] as const);
  const format = new Intl.RelativeTimeFormat(i18n.locales ?? i18n.locale, {
    numeric: unit === 'second' ? 'auto' : 'always',
  });
  return format.format(-Math.floor(Math.max(0, age) / length), unit);
}
