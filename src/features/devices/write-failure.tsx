import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { UnknownDeviceError } from '@/api/device-queue';
import { errorReason } from '@/components/error-reason';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';

interface WriteFailureProps {
  title: string;
  error: unknown;
  onRetry: () => void;
  onDiscard?: () => void;
}

export function WriteFailure({ title, error, onRetry, onDiscard }: WriteFailureProps): ReactNode {
  const { t } = useLingui();
  return (
    <div className="pointer-events-auto rounded-lg border border-danger bg-card">
      <Notice
        role="alert"
        tone="danger"
        title={title}
        actions={
          <>
            {onDiscard && (
              <Button onClick={onDiscard}>
                <Trans>Discard</Trans>
              </Button>
            )}
            <Button onClick={onRetry}>
              <Trans>Retry</Trans>
            </Button>
          </>
        }
      >
        {error instanceof UnknownDeviceError
          ? t`This device is no longer in your account.`
          : errorReason(error)}
      </Notice>
    </div>
  );
}
