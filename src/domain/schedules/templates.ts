import { HOUR_SECONDS } from '@/domain/week';
import type { WeeklyRule } from './rule';

export const RULE_TEMPLATES = {
  schoolNights: { days: [0, 1, 2, 3, 4], start: 21 * HOUR_SECONDS, end: 7 * HOUR_SECONDS },
  weekendNights: { days: [5, 6], start: 22 * HOUR_SECONDS, end: 8 * HOUR_SECONDS },
  afterSchool: { days: [1, 2, 3, 4, 5], start: 16 * HOUR_SECONDS, end: 18 * HOUR_SECONDS },
} satisfies Record<string, WeeklyRule>;
