/** The page's one save queue, tied to the browser's life cycle. */
import { useSyncExternalStore } from 'react';
import { currentSignIn } from '@/lib/sign-in-memory';
import { sessionStore } from '@/lib/storage';
import { api, onSignOut } from './browser-client';
import { cachedProfile, cacheProfile, refreshAccount } from './info';
import { queryClient } from './query-client';
import { createProfileStore } from './save/profile-store';
import { SaveQueue } from './save/save-queue';
import type { SaveState } from './save/types';
import { hasFeature, uiSettingsQuery } from './ui-settings';

export const saveQueue = new SaveQueue({
  storage: sessionStore,
  currentSignIn,
  store: createProfileStore({
    api,
    cached: cachedProfile,
    cache: cacheProfile,
    refresh: () => void refreshAccount(),
    hasConditionalWrites: () =>
      hasFeature(queryClient.getQueryData(uiSettingsQuery.queryKey), 'conditional-writes'),
  }),
});

onSignOut(() => saveQueue.holdBack());

document.addEventListener('visibilitychange', () => {
  if (document.hidden) void saveQueue.flush();
  else saveQueue.checkSignIn();
});
addEventListener('pagehide', () => saveQueue.sendBeforeClosing());
addEventListener('beforeunload', (event) => {
  if (saveQueue.isAtRisk) event.preventDefault();
});

export function useSaveState(): SaveState {
  return useSyncExternalStore(saveQueue.subscribe, saveQueue.getState);
}
