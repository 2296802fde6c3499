import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStartOverride } from '@/api/overrides';
import type { NewOverride } from '@/generated/types';
import { Button } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { errorReason } from './error-reason';

interface OverrideDialogProps {
  title: string;
  note: string;
  onClose: () => void;
  children: (start: (override: NewOverride) => void) => ReactNode;
}

/** Stays open until the override is stored, so that a failure is seen and can be tried again. */
export function OverrideDialog({ title, note, onClose, children }: OverrideDialogProps): ReactNode {
  const { mutate, isPending, error } = useStartOverride();
  return (
    <Dialog title={title} onClose={() => isPending || onClose()}>
      <p className="text-sm text-muted-foreground">{note}</p>
      <fieldset disabled={isPending} className="min-w-0 space-y-4">
        {children((override) => mutate(override, { onSuccess: onClose }))}
        {error && (
          <Notice tone="danger" role="alert" title={t`Not saved`}>
            {errorReason(error)}
          </Notice>
        )}
        <DialogActions>
          <Button onClick={onClose}>{isPending ? t`Saving…` : t`Cancel`}</Button>
        </DialogActions>
      </fieldset>
    </Dialog>
  );
}
