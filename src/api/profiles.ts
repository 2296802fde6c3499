import { useSyncExternalStore } from 'react';
import { useParams } from 'react-router-dom';
import { replay } from '@/domain/intents';
import type { Profile } from '@/generated/types';
import { runtimeSettings } from '@/lib/runtime-settings';
import { useInfo } from './info';
import type { Change } from './save/types';
import { saveQueue } from './saving';

const NO_PROFILES: Profile[] = [];
let lastShown: { stored: Profile[]; pending: readonly Change[]; profiles: Profile[] } | undefined;

/** Remembered outside React, so that a tap replays the queue once however many components ask. */
function withPending(stored: Profile[], pending: readonly Change[]): Profile[] {
  if (lastShown?.stored !== stored || lastShown.pending !== pending) {
    const profiles = stored.map((profile) => {
      const intents = pending
        .filter(({ profileId }) => profileId === profile.profile)
        .map(({ intent }) => intent);
      return replay(profile, intents).profile;
    });
    lastShown = { stored, pending, profiles };
  }
  return lastShown.profiles;
}

/** The account's profiles as the screen shows them: the server's, with unsaved changes applied. */
export function useProfiles(): Profile[] {
  const stored = useInfo().data?.settings ?? NO_PROFILES;
  const pending = useSyncExternalStore(saveQueue.subscribe, () => saveQueue.getState().pending);
  return withPending(stored, pending);
}

export function isDefaultProfile({ profile }: Profile): boolean {
  return profile === runtimeSettings.defaultProfileId;
}

/** The profile that the address names, or the default one at the root. */
export function useRouteProfile(): Profile | undefined {
  const { profileId } = useParams();
  const profiles = useProfiles();
  if (profileId === undefined) return profiles.find(isDefaultProfile) ?? profiles[0];
  return profiles.find(({ profile }) => profile === Number(profileId));
}
