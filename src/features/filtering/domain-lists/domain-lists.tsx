import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { saveQueue, useSaveState } from '@/api/saving';
import { useCurrentProfile } from '@/components/current-profile';
import { Button } from '@/ui/button';
import { ListCard } from './list-card';

export function DomainLists(): ReactNode {
  const { profile: profileId } = useCurrentProfile();
  const hasUnsaved = useSaveState().pending.some((change) => change.profileId === profileId);
  return (
    <div key={profileId} className="space-y-3">
      <div className="grid items-start gap-3 xl:grid-cols-2">
        <ListCard list="whitelist_domains" />
        <ListCard list="blacklist_domains" />
      </div>
      <div className="flex items-center justify-end gap-3">
        <p className="text-sm text-muted-foreground">
          {hasUnsaved ? <Trans>Changes also save by themselves.</Trans> : <Trans>No unsaved changes.</Trans>}
        </p>
        <Button variant="primary" onClick={() => void saveQueue.flush()}>
          <Trans>Save</Trans>
        </Button>
      </div>
    </div>
  );
}
