import { QueryClient } from '@tanstack/react-query';

export const queryClient = new QueryClient({
  defaultOptions: {
    // The API client retries. Offline, a call must fail and say so, not wait unseen.
    queries: {
      gcTime: 60_000,
      staleTime: 5_000,
      retry: false,
      networkMode: 'always',
      refetchOnReconnect: true,
    },
    mutations: { networkMode: 'always' },
  },
});

export const queryKeys = {
  info: ['info'],
  uiSettings: ['ui-settings'],
  devices: ['devices'],
  catalog: ['catalog'],
  reports: ['reports'],
} as const;
