import { useMemo } from 'react';
import { useSaveState } from '@/api/saving';
import type { DomainListField } from '@/domain/domain-lists/edit';

export function useUnsavedEntries(profileId: number, list: DomainListField): ReadonlySet<string> {
  const { pending } = useSaveState();
  return useMemo(() => {
    const intents = pending.filter((change) => change.profileId === profileId).map(({ intent }) => intent);
    return new Set(
      intents.flatMap((intent) =>
        intent.type === 'add-domains' && intent.list === list ? intent.domains : [],
      ),
    );
  }, [pending, profileId, list]);
}
