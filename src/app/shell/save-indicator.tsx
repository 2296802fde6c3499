import { Trans, useLingui } from '@lingui/react/macro';
import { Check, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProfiles } from '@/api/profiles';
import { saveQueue, useSaveState } from '@/api/saving';
import { errorReason } from '@/components/error-reason';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { describeChange } from './describe-change';

const CHANGES_NAMED = 3;

function NotSaved(): ReactNode {
  const { t } = useLingui();
  const { pending, failures, refused } = useSaveState();
  const profiles = useProfiles();
  const changes = [
    ...refused.map(({ change }) => change),
    ...pending.filter(({ profileId }) => failures.has(profileId)),
  ];
  const reasons = new Set([...refused.map(({ error }) => error), ...failures.values()].map(errorReason));
  const others = changes.length - CHANGES_NAMED;
  return (
    <div className="pointer-events-auto w-full max-w-lg rounded-lg border border-danger bg-card shadow-lg">
      <Notice
        tone="danger"
        title={t`Not saved`}
        actions={
          <>
            <Button onClick={() => saveQueue.discard()}>
              <Trans>Discard</Trans>
            </Button>
            <Button variant="primary" onClick={() => void saveQueue.retry()}>
              <Trans>Retry</Trans>
            </Button>
          </>
        }
      >
        {[...reasons].map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
        <ul className="list-disc ps-4">
          {changes.slice(0, CHANGES_NAMED).map((change, index) => (
            <li key={index}>{describeChange(change, profiles)}</li>
          ))}
          {others > 0 && <li>{t`and ${others} more`}</li>}
        </ul>
      </Notice>
    </div>
  );
}

function Progress({ isSaving }: { isSaving: boolean }): ReactNode {
  return (
    <p className="flex items-center gap-2 rounded-full bg-foreground px-4 py-2 text-sm font-medium text-background shadow-lg">
      {isSaving ? <LoaderCircle className="size-4 animate-spin" /> : <Check className="size-4" />}
      {isSaving ? <Trans>Saving…</Trans> : <Trans>Changes saved successfully</Trans>}
    </p>
  );
}

/** Part of the first download, because it has to speak when the network is down. */
export function SaveIndicator(): ReactNode {
  const { pending, failures, refused, justSaved } = useSaveState();
  const hasFailed = failures.size > 0 || refused.length > 0;
  const isSaving = pending.length > 0;
  return (
    <div role="status" className="flex w-full justify-center">
      {hasFailed ? <NotSaved /> : (isSaving || justSaved) && <Progress isSaving={isSaving} />}
    </div>
  );
}
