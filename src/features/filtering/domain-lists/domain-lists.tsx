import type { ReactNode } from 'react';
import { useCurrentProfile } from '@/components/current-profile';

export function DomainLists(): ReactNode {
  const { whitelist_domains, blacklist_domains } = useCurrentProfile();
  return [whitelist_domains, blacklist_domains].map((entries, index) => (
    <ul key={index}>
      {entries?.map((entry) => (
        <li key={entry}>{entry}</li>
      ))}
    </ul>
  ));
}
