import type { FilterType } from '@/generated/types';

export const THREAT_TYPES = ['botnet', 'malware', 'phishing'] as const satisfies FilterType[];

export const TIME_RANGES = ['today', 'week', 'month'] as const;
export type TimeRange = (typeof TIME_RANGES)[number];

export function parseTimeRange(text: string | null): TimeRange {
  return TIME_RANGES.find((range) => range === text) ?? 'today';
}
