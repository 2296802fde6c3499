import type { Intent } from '@/domain/intents';
import type { Profile, SettingsPatch } from '@/generated/types';
import type { ProfileRead, WriteOptions } from '@/api/calls';
import type { Retry } from '@/api/retry';

export interface Change {
  profileId: number;
  intent: Intent;
  /** Epoch milliseconds. */
  madeAt: number;
}

export interface SaveState {
  /** Not stored yet, oldest first. The screen shows them applied. */
  pending: readonly Change[];
  /** Why a profile's pending changes are stuck, by profile id. */
  failures: ReadonlyMap<number, unknown>;
  /** Set aside, and no longer shown as applied. */
  refused: readonly { change: Change; error: unknown }[];
  /** From long ago or from another sign-in, so applied only if the parent says so. */
  offered: readonly Change[];
  /** Whether something was stored a moment ago. */
  justSaved: boolean;
}

/** The server, as the queue sees it. `read` and `write` try once. */
export interface ProfileStore {
  read: (profileId: number) => Promise<ProfileRead>;
  write: (profileId: number, patch: SettingsPatch, options: WriteOptions) => Promise<void>;
  retry: Retry;
  /** The server's copy that the screen builds on. */
  cached: (profileId: number) => Profile | undefined;
  cache: (profile: Profile) => void;
  /** Reads the screen's copies again. */
  refresh: () => void;
}
