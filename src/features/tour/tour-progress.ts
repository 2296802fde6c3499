import { saveQueue } from '@/api/saving';
import type { Profile } from '@/generated/types';
import { localStore } from '@/lib/storage';

const STORAGE_KEY = 'tg_tours_complete';
const TOUR = 'home';

function completedTours(): string[] {
  return localStore.get(STORAGE_KEY)?.split(',') ?? [];
}

export function isTourDone({ profile, meta }: Profile): boolean {
  return meta?.onboarding?.[TOUR] === true || completedTours().includes(`${TOUR}:${profile}`);
}

export function markTourDone({ profile, meta }: Profile): void {
  localStore.set(STORAGE_KEY, [...new Set([...completedTours(), `${TOUR}:${profile}`])].join(','));
  if (!meta?.onboarding?.[TOUR]) void saveQueue.addNow(profile, { type: 'finish-tour', key: TOUR });
}
