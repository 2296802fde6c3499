/** Adding and deleting profiles. Changes to a profile go through the save queue. */
import { IntentError } from '@/domain/intent-error';
import type { NewProfile, Profile, UserInfo } from '@/generated/types';
import { ignoreNotFound, isTransient } from './api-error';
import { api } from './browser-client';
import { createProfile, deleteProfile } from './calls';
import { infoQuery, refreshAccount } from './info';
import { queryClient, queryKeys } from './query-client';
import { saveQueue } from './saving';

/** The default profile does not count. */
export function isAtProfileLimit({ settings, profile_limit }: UserInfo): boolean {
  return typeof profile_limit === 'number' && settings.length >= profile_limit + 1;
}

async function readProfiles(): Promise<Profile[]> {
  await queryClient.cancelQueries({ queryKey: infoQuery.queryKey });
  return (await queryClient.fetchQuery({ ...infoQuery, staleTime: 0 })).settings;
}

/**
 * Makes at most one profile however often it is called, and gives its id. A POST whose answer was lost may
 * have worked, so the account is searched before another is sent. `known` are the ids from before the first try.
 */
export async function addProfileOnce(profile: NewProfile, known: readonly number[]): Promise<number> {
  const findAdded = async (): Promise<number | undefined> => {
    const added = (await readProfiles()).filter((each) => !known.includes(each.profile));
    return added.findLast(({ profile_name }) => profile_name === profile.profile_name)?.profile;
  };
  const earlier = await findAdded();
  if (earlier !== undefined) return earlier;

  try {
    await createProfile(api, profile);
  } catch (error) {
    const id = isTransient(error) ? await findAdded().catch(() => undefined) : undefined;
    if (id === undefined) throw error;
    return id;
  }
  void queryClient.invalidateQueries({ queryKey: queryKeys.devices });
  // A backend may have tidied the name.
  const id = (await readProfiles()).findLast((each) => !known.includes(each.profile))?.profile;
  if (id === undefined) throw new IntentError('unknown-profile');
  return id;
}

/** `beforeGone` runs while the profile is still on the screen, so that the page can leave its address. */
export async function removeProfile(profileId: number, beforeGone: () => void): Promise<void> {
  await deleteProfile(api, profileId).catch(ignoreNotFound);
  saveQueue.forget(profileId);
  beforeGone();
  queryClient.setQueryData(
    infoQuery.queryKey,
    (info) => info && { ...info, settings: info.settings.filter(({ profile }) => profile !== profileId) },
  );
  void refreshAccount();
}
