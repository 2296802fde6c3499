/** The offer to take back the latest change. */
import type { Intent } from '@/domain/intents';
import { createStore, useStore } from '@/lib/store';
import type { SaveState } from './save/types';
import { saveQueue } from './saving';

export interface UndoOffer {
  /** What was just done, as a whole sentence. */
  message: string;
  profileId: number;
  /** The intents that take it back. */
  undo: Intent[];
}

const latest = createStore<{ offer: UndoOffer; state: SaveState } | undefined>(undefined);

/** Call it just after the change is queued. */
export function offerUndo(offer: UndoOffer): void {
  latest.set({ offer, state: saveQueue.getState() });
}

export function withdrawUndo(): void {
  latest.set(undefined);
}

export function acceptUndo({ profileId, undo }: UndoOffer): void {
  withdrawUndo();
  for (const intent of undo) saveQueue.add(profileId, intent);
}

// Undoing after a newer change would wipe that one too, and a change that failed must not be announced as done.
saveQueue.subscribe(() => {
  const current = latest.get();
  if (!current) return;
  const { pending, failures, refused, offered } = saveQueue.getState();
  const known = current.state.pending;
  const isOutdated = pending.some((change) => !known.includes(change));
  const hasFailed =
    failures.has(current.offer.profileId) || refused.some(({ change }) => known.includes(change));
  // The queue renews `offered` when the sign-in changes, and the same id may then be another account's profile.
  if (isOutdated || hasFailed || offered !== current.state.offered) withdrawUndo();
});

export function useUndoOffer(): UndoOffer | undefined {
  return useStore(latest)?.offer;
}
