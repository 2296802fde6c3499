import type { Profile } from '@/generated/types';

/** As names are compared: DNS ignores case and the closing dot. */
export function canonicalName(name: string): string {
  return name.trim().toLowerCase().replace(/\.$/, '');
}

/** The name and each domain above it, longest first. */
export function parentNames(name: string): string[] {
  return name.split('.').map((_, index, labels) => labels.slice(index).join('.'));
}

const indexes = new WeakMap<readonly string[], Set<string>>();

function holds(list: readonly string[] | null | undefined, name: string): boolean {
  if (!list) return false;
  const index = indexes.get(list) ?? new Set(list.map(canonicalName));
  indexes.set(list, index);
  return index.has(name);
}

export interface ListMatch {
  list: 'allow' | 'block';
  entry: string;
  /** Whether the entry is the name itself, not a domain above it. */
  isExact: boolean;
}

/** The longest entry that covers a canonical name. One that another client put on both lists blocks. */
export function matchLists(profile: Profile, name: string): ListMatch | undefined {
  for (const entry of parentNames(name)) {
    if (holds(profile.blacklist_domains, entry)) return { list: 'block', entry, isExact: entry === name };
    if (holds(profile.whitelist_domains, entry)) return { list: 'allow', entry, isExact: entry === name };
  }
  return undefined;
}
