import { IntentError } from '@/domain/intent-error';
import { MAX_DOMAINS_PER_LIST } from '@/domain/limits';
import type { Profile, SettingsPatch } from '@/generated/types';

export type DomainListField = 'whitelist_domains' | 'blacklist_domains';

export interface DomainChange {
  list: DomainListField;
  domains: string[];
}

export function otherList(list: DomainListField): DomainListField {
  return list === 'whitelist_domains' ? 'blacklist_domains' : 'whitelist_domains';
}

export function removeDomains(profile: Profile, { list, domains }: DomainChange): SettingsPatch {
  const unwanted = new Set(domains);
  const before = profile[list] ?? [];
  const after = before.filter((entry) => !unwanted.has(entry));
  return after.length < before.length ? { [list]: after } : {};
}

/** Appends what is new, and takes it out of the other list. */
export function addDomains(profile: Profile, { list, domains }: DomainChange): SettingsPatch {
  const before = profile[list] ?? [];
  const added = new Set(domains);
  for (const entry of before) added.delete(entry);
  if (added.size > 0 && before.length + added.size > MAX_DOMAINS_PER_LIST) throw new IntentError('list-full');
  return {
    ...(added.size > 0 && { [list]: [...before, ...added] }),
    ...removeDomains(profile, { list: otherList(list), domains }),
  };
}
