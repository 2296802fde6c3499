import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { FilterList, FilterLists, ResolverStatus } from '@/generated/types';
import { api } from './browser-client';
import { getFilterLists, getResolverStatus } from './resolver-calls';
import { useFeature } from './ui-settings';

/** Never loads on a backend without the extension. */
export function useResolverStatus(everyMs: number = 15_000): UseQueryResult<ResolverStatus> {
  return useQuery({
    queryKey: ['resolver'],
    queryFn: () => getResolverStatus(api),
    enabled: useFeature('resolver-status'),
    refetchInterval: everyMs,
  });
}

export function useFilterLists(): UseQueryResult<FilterLists> {
  return useQuery({
    queryKey: ['filter-lists'],
    queryFn: () => getFilterLists(api),
    enabled: useFeature('resolver-status'),
    staleTime: 30_000,
    refetchInterval: ({ state }) => (state.data?.updating ? 2000 : false),
  });
}

/** The list behind a category, a platform or a kind of threat, where the backend tells. */
export function useFilterList(name: string): FilterList | undefined {
  return useFilterLists().data?.lists.find((list) => list.name === name);
}
