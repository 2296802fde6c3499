import { t } from '@lingui/core/macro';
import { saveQueue } from '@/api/saving';
import { offerUndo } from '@/api/undo';
import type { DomainListField } from '@/domain/domain-lists/edit';
import { planAdd, undoAdd } from '@/domain/domain-lists/plan';
import { readableDomain } from '@/domain/domain-lists/readable';
import type { Profile } from '@/generated/types';
import { listWords } from './list-words';
import { profileLabel } from './profile-label';

/**
 * Puts one site on a list at once, and offers Undo. It is sent even when the screen's copy has it already,
 * since that copy may be stale. Resolves to whether it was stored.
 */
export function listSite(profile: Profile, list: DomainListField, domain: string): Promise<boolean> {
  const change = { list, domains: [domain] };
  const plan = planAdd(profile, change);
  const outcome = plan.present.length > 0 ? 'present' : plan.moved.length > 0 ? 'moved' : 'added';
  const name = profileLabel(profile);
  const news = listWords(list)[outcome](readableDomain(domain));
  const stored = saveQueue.addNow(profile.profile, { type: 'add-domains', ...change });
  offerUndo({ profileId: profile.profile, message: t`${name}: ${{ change: news }}`, undo: undoAdd(plan) });
  return stored;
}
