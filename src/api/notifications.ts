import { useMutation, useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import type { Notifications } from '@/generated/types';
import { api } from './browser-client';
import type { ApiClient } from './client';
import { getNotifications } from './notification-calls';
import { queryClient } from './query-client';

const queryKey = ['notifications'];

/** Read often, because a link is followed, or a delivery fails, while the page is open. */
export function useNotifications(): UseQueryResult<Notifications> {
  return useQuery({ queryKey, queryFn: () => getNotifications(api), staleTime: 0, refetchInterval: 3000 });
}

/** Calls of one kind run in the order of the taps, and stay pending until the settings have been read again. */
export function useNotificationCall<Answer, Value = void>(
  kind: 'add' | 'remove' | 'resend' | 'prefer' | 'test',
  call: (api: ApiClient, value: Value) => Promise<Answer>,
): UseMutationResult<Answer, Error, Value> {
  return useMutation({
    scope: { id: `notifications ${kind}` },
    mutationFn: (value: Value) => call(api, value),
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
}
