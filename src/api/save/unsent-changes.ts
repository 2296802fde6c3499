/** Keeps unsent changes across a reload. */
import * as z from 'zod/mini';
import type { SafeStorage } from '@/lib/storage';
import type { Change, SaveState } from './types';

const KEY = 'porchlight.unsent';
const REPLAY_WINDOW_MS = 5 * 60_000;

const zChanges = z.array(
  z.object({ profileId: z.number(), madeAt: z.number(), intent: z.looseObject({ type: z.string() }) }),
);
const zUnsent = z.object({ signIn: z.string(), pending: zChanges, offered: zChanges });

type Unsent = Pick<SaveState, 'pending' | 'offered'>;

export function storeUnsent(storage: SafeStorage, signIn: string, { pending, offered }: Unsent): void {
  const isEmpty = pending.length + offered.length === 0;
  storage.set(KEY, isEmpty ? undefined : JSON.stringify({ signIn, pending, offered }));
}

export function restoreUnsent(storage: SafeStorage, signIn: string, nowMs: number): Unsent {
  try {
    const stored = zUnsent.parse(JSON.parse(storage.get(KEY) ?? ''));
    // An intent of the wrong shape is rejected when it is replayed.
    const pending = stored.pending as Change[];
    const offered = stored.offered as Change[];
    // All or none: applying an old change after a newer one would reverse them.
    const isFresh =
      stored.signIn === signIn && pending.every(({ madeAt }) => nowMs - madeAt <= REPLAY_WINDOW_MS);
    return isFresh ? { pending, offered } : { pending: [], offered: [...offered, ...pending] };
  } catch {
    return { pending: [], offered: [] };
  }
}
