import { statusOf } from '@/api/api-error';
import type { ProfileRead } from '@/api/calls';
import { changedFields, replay, type Intent } from '@/domain/intents';
import type { Profile } from '@/generated/types';
import type { ProfileStore } from './types';

const STALE_REPLAYS = 3;

export interface Written {
  profile: Profile;
  /** The intents that did not fit the profile as it was read, with the reason. */
  rejected: Map<Intent, unknown>;
}

/**
 * Reads a profile, replays the intents on it, sends one PATCH, and reads it again. A retry starts from the
 * read, since sending the old body again would undo what another parent stored in the meantime.
 */
export async function writeChanges(
  store: ProfileStore,
  profileId: number,
  intentsFor: (read: ProfileRead) => Intent[],
): Promise<Written> {
  let staleReplays = 0;

  async function attempt(): Promise<Written & { wasSent: boolean }> {
    const read = await store.read(profileId);
    const { profile, touched, rejected } = replay(read.profile, intentsFor(read));
    const patch = changedFields(read.profile, touched);
    const wasSent = Object.keys(patch).length > 0;
    try {
      if (wasSent) await store.write(profileId, patch, { ifMatch: read.etag });
    } catch (error) {
      if (statusOf(error) === 412 && staleReplays++ < STALE_REPLAYS) return attempt();
      throw error;
    }
    return { profile, rejected, wasSent };
  }

  const { profile, rejected, wasSent } = await store.retry(attempt);
  // The write was acknowledged, so it is saved even if it cannot be read back just now.
  const reread = wasSent ? await store.read(profileId).catch(() => undefined) : undefined;
  return { profile: reread?.profile ?? profile, rejected };
}
