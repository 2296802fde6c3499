import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { ActivityPage } from '@/generated/types';
import { clearActivity, listActivity, setRecording, type ActivityQuery } from './activity-calls';
import { api } from './browser-client';
import { queryClient } from './query-client';

const queryKey = ['activity'];

/** It does not poll: a row that moved under a finger would allow the wrong site. */
export function useActivity(query: ActivityQuery): UseQueryResult<ActivityPage> {
  return useQuery({
    queryKey: [...queryKey, query],
    queryFn: () => listActivity(api, query),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

/** Shows a stored change on every cached page, even if the read that follows fails. */
async function showStored(change: Partial<ActivityPage>): Promise<void> {
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueriesData<ActivityPage>({ queryKey }, (page) => page && { ...page, ...change });
  void queryClient.invalidateQueries({ queryKey });
}

export function useSetRecording(): UseMutationResult<void, Error, boolean> {
  return useMutation({
    // One at a time, so that the last tap wins.
    scope: { id: 'activity-recording' },
    mutationFn: (recording: boolean) => setRecording(api, recording),
    onSuccess: (_, recording) => showStored({ recording }),
  });
}

export function useClearActivity(): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: () => clearActivity(api),
    onSuccess: () => showStored({ items: [], page: 1, pages: 1 }),
  });
}
