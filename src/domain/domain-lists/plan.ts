import type { Intent } from '@/domain/intents';
import { MAX_DOMAINS_PER_LIST } from '@/domain/limits';
import type { Profile } from '@/generated/types';
import { otherList, type DomainChange, type DomainListField } from './edit';

/** What adding some entries would do. Each is in one of the three groups. */
export interface AddPlan {
  list: DomainListField;
  added: string[];
  moved: string[];
  present: string[];
  fits: boolean;
}

export function planAdd(profile: Profile, { list, domains }: DomainChange): AddPlan {
  const wanted = new Set(domains);
  const wantedIn = (field: DomainListField): Set<string> =>
    new Set(profile[field]?.filter((entry) => wanted.has(entry)));
  const here = wantedIn(list);
  const there = wantedIn(otherList(list));
  const growth = wanted.size - here.size;
  return {
    list,
    added: domains.filter((entry) => !here.has(entry) && !there.has(entry)),
    moved: domains.filter((entry) => there.has(entry)),
    present: domains.filter((entry) => here.has(entry) && !there.has(entry)),
    fits: growth === 0 || (profile[list]?.length ?? 0) + growth <= MAX_DOMAINS_PER_LIST,
  };
}

export function undoAdd({ list, added, moved }: AddPlan): Intent[] {
  const intents: (Intent & DomainChange)[] = [
    { type: 'remove-domains', list, domains: added },
    { type: 'add-domains', list: otherList(list), domains: moved },
  ];
  return intents.filter(({ domains }) => domains.length > 0);
}
