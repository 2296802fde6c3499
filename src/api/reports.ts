import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { THREAT_TYPES, type TimeRange } from '@/domain/reports/range';
import type { FilterType, SecurityIncident } from '@/generated/types';
import { reportPeriod } from '@/lib/report-period';
import { useNow } from '@/lib/use-now';
import { statusOf } from './api-error';
import { api } from './browser-client';
import { listFilterEvents } from './calls';
import { queryKeys } from './query-client';

/** Null when the server has no data to give, which is not the same as no incidents. */
export type Incidents = SecurityIncident[] | null;

async function fetchIncidents(range: TimeRange, filter_type: FilterType): Promise<Incidents> {
  try {
    return await listFilterEvents(api, { ...reportPeriod(range, Date.now()), filter_type });
  } catch (error) {
    if ((statusOf(error) ?? 500) < 500) return null;
    throw error;
  }
}

/** One result for each of THREAT_TYPES, in that order. */
export function useIncidents(range: TimeRange): UseQueryResult<Incidents>[] {
  // The day is part of the key, so a tab left open never shows yesterday's answer as today's.
  const midnight = reportPeriod('today', useNow(60_000)).from;
  return useQueries({
    queries: THREAT_TYPES.map((type) => ({
      queryKey: [...queryKeys.reports, range, midnight, type],
      queryFn: () => fetchIncidents(range, type),
      refetchInterval: range === 'today' && 60_000,
    })),
  });
}
