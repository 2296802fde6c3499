import { useMutation, useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { NewOverride, Override } from '@/generated/types';
import { randomId } from '@/lib/random-id';
import { api } from './browser-client';
import { refreshExplanations } from './explain';
import { cancelOverride, listOverrides, putOverride } from './override-calls';
import { queryClient } from './query-client';
import { useFeature } from './ui-settings';

const queryKey = ['overrides'];
const POLL_MS = 15_000;

/** Never loads on a backend without the extension. It reads again as soon as one is due to end. */
export function useAllOverrides(): UseQueryResult<Override[]> {
  return useQuery({
    queryKey,
    queryFn: () => listOverrides(api),
    enabled: useFeature('overrides'),
    refetchInterval: ({ state: { data = [], dataUpdatedAt } }) =>
      Math.min(POLL_MS, ...data.map(({ until }) => Math.max(1000, until * 1000 - dataUpdatedAt))),
  });
}

/** Oldest first. */
export function useOverrides(profileId: number): Override[] {
  const { data } = useAllOverrides();
  return useMemo(() => data?.filter(({ profile }) => profile === profileId) ?? [], [data, profileId]);
}

async function refresh(): Promise<void> {
  await Promise.all([queryClient.invalidateQueries({ queryKey }), refreshExplanations()]);
}

/** A write that failed may still have landed. Its error is shown without waiting for the read. */
const afterWrite = { onSuccess: refresh, onError: (): void => void refresh() };

export function useStartOverride(): UseMutationResult<void, Error, NewOverride> {
  return useMutation({ mutationFn: (override) => putOverride(api, randomId(), override), ...afterWrite });
}

export function useCancelOverride(): UseMutationResult<void, Error, string> {
  return useMutation({ mutationFn: (id) => cancelOverride(api, id), ...afterWrite });
}

/** Overrides outrank the Block List, so blocking a site ends them. One that fails stays on Home, with its Cancel. */
export async function endAllowances(profileId: number, site: string): Promise<void> {
  const running = (queryClient.getQueryData<Override[]>(queryKey) ?? []).filter(
    ({ profile, target }) => profile === profileId && `.${target ?? ''}`.endsWith(`.${site}`),
  );
  if (running.length === 0) return;
  await Promise.allSettled(running.map(({ id }) => cancelOverride(api, id)));
  await refresh();
}
