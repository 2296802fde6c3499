import { t } from '@lingui/core/macro';
import { endAllowances } from '@/api/overrides';
import { saveQueue } from '@/api/saving';
import { offerUndo } from '@/api/undo';
import type { DomainListField } from '@/domain/domain-lists/edit';
import { planAdd, undoAdd } from '@/domain/domain-lists/plan';
import { readableDomain } from '@/domain/domain-lists/readable';
import type { Profile } from '@/generated/types';
import { checkAllow } from './check-allow';
import { listWords } from './list-words';
import { profileLabel } from './profile-label';

const latestTaps = new Map<string, object>();

/**
 * Puts one site on a list, after asking if that allows a known threat, and offers Undo. It is sent even when the screen's copy has it already,
 * since that copy may be stale. Resolves to whether it was stored.
 */
export async function listSite(profile: Profile, list: DomainListField, domain: string): Promise<boolean> {
  const change = { list, domains: [domain] };
  const key = `${profile.profile} ${domain}`;
  latestTaps.set(key, change);
  const check = list === 'whitelist_domains' ? await checkAllow(profile, domain) : undefined;
  // A Block that came during the check is the parent's last word.
  if (check?.isWanted === false || latestTaps.get(key) !== change) return false;
  if (!check) void endAllowances(profile.profile, domain);
  const plan = planAdd(profile, change);
  const outcome = plan.present.length > 0 ? 'present' : plan.moved.length > 0 ? 'moved' : 'added';
  const name = profileLabel(profile);
  const news = [listWords(list)[outcome](readableDomain(domain)), check?.caveat].join(' ').trim();
  const stored = saveQueue.addNow(profile.profile, { type: 'add-domains', ...change });
  offerUndo({ profileId: profile.profile, message: t`${name}: ${{ change: news }}`, undo: undoAdd(plan) });
  return stored;
}
