import { IntentError } from '@/domain/intent-error';
import { MAX_DOMAINS_PER_LIST } from '@/domain/limits';
import type { Profile, SettingsPatch } from '@/generated/types';
import { entriesFor, withEntries, withoutEntries } from './lookup';

export type DomainListField = 'whitelist_domains' | 'blacklist_domains';

export interface DomainChange {
  list: DomainListField;
  domains: string[];
  /** Undoing a removal puts back just these entries, and touches no other. */
  isRestore?: boolean;
}

export function otherList(list: DomainListField): DomainListField {
  return list === 'whitelist_domains' ? 'blacklist_domains' : 'whitelist_domains';
}

export function removeDomains(profile: Profile, { list, domains }: DomainChange): SettingsPatch {
  if (domains.length === 0) return {};
  const before = profile[list] ?? [];
  const after = withoutEntries(before, domains);
  return after.length < before.length ? { [list]: after } : {};
}

/** Appends what is new, and takes it out of the other list, however it is spelt there. */
export function addDomains(profile: Profile, { list, domains, isRestore }: DomainChange): SettingsPatch {
  const before = profile[list] ?? [];
  const here = entriesFor(before, domains);
  const added = [...new Set(domains)].filter((domain) =>
    isRestore ? !here.get(domain)?.includes(domain) : !here.has(domain),
  );
  if (added.length > 0 && before.length + added.length > MAX_DOMAINS_PER_LIST)
    throw new IntentError('list-full');
  const other = otherList(list);
  const moved = isRestore ? [] : [...entriesFor(profile[other] ?? [], domains).values()].flat();
  return {
    ...(added.length > 0 && { [list]: withEntries(before, added) }),
    ...removeDomains(profile, { list: other, domains: moved }),
  };
}
