import type { TimeRange } from '@/domain/reports/range';

const DAY_MS = 86_400_000;
const DAYS = { week: 7, month: 30 };

/** In epoch seconds. Today starts at the browser's midnight. */
export function reportPeriod(range: TimeRange, nowMs: number): { from: number; to: number } {
  const fromMs = range === 'today' ? new Date(nowMs).setHours(0, 0, 0, 0) : nowMs - DAYS[range] * DAY_MS;
  return { from: Math.floor(fromMs / 1000), to: Math.ceil(nowMs / 1000) };
}
