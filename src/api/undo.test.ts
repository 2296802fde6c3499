import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { saveQueue } from './saving';
import { offerUndo, useUndoOffer } from './undo';

vi.mock('react', () => ({ useSyncExternalStore: (_subscribe, read) => read() }));
vi.mock('./saving', async () => {
  const { SaveQueue } = await import('./save/save-queue');
  const store = {
    read: async (profile) => (profile === 1 ? { profile: { profile } } : Promise.reject(new Error('down'))),
    write: async () => {},
    retry: (attempt) => attempt(),
    cache: () => {},
  };
  return { saveQueue: new SaveQueue({ store, storage: new Map(), currentSignIn: () => 'one' }) };
});

const rename = { type: 'rename', name: 'Kids' };
const offer = { profileId: 1, message: 'Renamed.', undo: [] };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("Undo outlasts another profile's failure, but not the sign-in", async () => {
  await saveQueue.addNow(2, rename);
  const saved = saveQueue.addNow(1, rename);
  offerUndo(offer);
  await saved;
  expect(useUndoOffer()).toBe(offer);
  saveQueue.holdBack();
  expect(useUndoOffer()).toBeUndefined();
});
