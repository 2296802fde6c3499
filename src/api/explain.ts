import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Explanation } from '@/generated/types';
import { api } from './browser-client';
import { explainDomain } from './explain-calls';
import { queryClient } from './query-client';
import { hasFeature, uiSettingsQuery } from './ui-settings';

const KEY = 'explain';
const PATIENCE_MS = 4000;

export function useExplanation(profileId: number, domain: string): UseQueryResult<Explanation> {
  return useQuery({
    queryKey: [KEY, profileId, domain],
    queryFn: () => explainDomain(api, profileId, domain),
    gcTime: 0,
    // The answer changes with the clock, with Undo, and with another parent's tap.
    refetchInterval: 3000,
  });
}

export function refreshExplanations(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [KEY] });
}

export function canExplain(): boolean {
  return hasFeature(queryClient.getQueryData(uiSettingsQuery.queryKey), 'explain');
}

/** For a tap that waits on the answer: undefined if it fails or is slow. */
export function explainPromptly(profileId: number, domain: string): Promise<Explanation | undefined> {
  return Promise.race([
    explainDomain(api, profileId, domain).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), PATIENCE_MS)),
  ]);
}
