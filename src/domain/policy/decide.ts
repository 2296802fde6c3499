import { groupOf, type CategoryGroup } from '@/domain/catalog';
import { HOMEWORK_CATEGORY_LIST } from '@/domain/names';
import { categoryList } from '@/domain/presets';
import { inForceAt, type InForce } from '@/domain/schedules/status';
import { momentAt } from '@/domain/time-zone';
import type { FilterType, Profile } from '@/generated/types';
import { canonicalName, matchLists, type ListMatch } from './list-match';
import { allowanceFor, type OverrideTerms } from './overrides';

/** What the server's own lists say about a name. */
export interface NameFacts {
  /** The console's own host, or its sign-in provider's. */
  isEssential?: boolean;
  threat?: FilterType;
  /** The categories, platforms and search engines that it belongs to, by their catalogue names. */
  memberOf: readonly string[];
}

export type Reason =
  | 'essential'
  | 'threat'
  | 'temporary-allow'
  | 'internet-off'
  | 'filtering-off'
  | 'paused'
  | 'bedtime'
  | 'allow-list'
  | 'block-list'
  | 'homework'
  | 'outside-schedule'
  | 'platform'
  | 'category'
  | 'no-match';

export interface Decision {
  verdict: 'allow' | 'block';
  reason: Reason;
  /** The threat type, list entry, platform or category that decided. */
  match?: string;
  /** The safe search to enforce on this name. */
  safeSearch?: string;
}

/** The order of precedence, which stands here and nowhere else. The first line that applies wins. */
export function decideFrom(
  profile: Profile,
  inForce: InForce,
  listed: ListMatch | undefined,
  facts: NameFacts,
  allowance: string | undefined,
): Decision {
  const chosen = (group: CategoryGroup, list?: string): string | undefined =>
    categoryList(profile, list).find((name) => groupOf(name) === group && facts.memberOf.includes(name));
  const block = (reason: Reason, match?: string): Decision => ({ verdict: 'block', reason, match });
  const allow = (reason: Reason): Decision => ({ verdict: 'allow', reason });
  const allowSafely = (reason: Reason, match?: string): Decision => ({
    ...allow(reason),
    match,
    safeSearch: chosen('safesearch'),
  });

  if (facts.isEssential) return allow('essential');
  const isVouchedFor = listed?.list === 'allow' && listed.isExact;
  if (profile.filter_security && facts.threat && !isVouchedFor) return block('threat', facts.threat);
  if (allowance)
    return profile.filter_content && !inForce.paused
      ? allowSafely('temporary-allow', allowance)
      : { ...allow('temporary-allow'), match: allowance };
  if (inForce.offline) return block('internet-off');
  if (!profile.filter_content) return allow('filtering-off');
  if (inForce.paused) return allow('paused');
  if (inForce.bedtime && !inForce.moreTime) return block('bedtime');
  if (listed)
    return listed.list === 'allow'
      ? allowSafely('allow-list', listed.entry)
      : block('block-list', listed.entry);
  const distraction = inForce.homework && chosen('category', HOMEWORK_CATEGORY_LIST);
  if (distraction) return block('homework', distraction);
  if (!inForce.main) return allow('outside-schedule');
  const platform = chosen('platform');
  if (platform) return allowSafely('platform', platform);
  const category = chosen('category');
  return category ? block('category', category) : allowSafely('no-match');
}

export interface Lookup {
  name: string;
  facts: NameFacts;
  atMs: number;
  zone: string;
  /** The profile's, oldest first. */
  overrides?: readonly OverrideTerms[];
}

export function decide(profile: Profile, { name, facts, atMs, zone, overrides }: Lookup): Decision {
  const inForce = inForceAt(profile, momentAt(atMs, zone), overrides);
  const host = canonicalName(name);
  return decideFrom(
    profile,
    inForce,
    matchLists(profile, host),
    facts,
    allowanceFor(inForce, host, facts.memberOf),
  );
}
