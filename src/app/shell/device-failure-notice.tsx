import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { hasDeviceFailure } from '@/api/device-failure';
import { useStore } from '@/lib/store';
import { urls } from '@/lib/urls';
import { ButtonLink } from '@/ui/button';
import { Notice } from '@/ui/notice';

/** For a parent who had left the device pages by the time a move or a rename failed. */
export function DeviceFailureNotice({ profileId }: { profileId: number }): ReactNode {
  const { t } = useLingui();
  const isOnDevices = useMatch(`${urls.devices(profileId)}/*`) !== null;
  if (!useStore(hasDeviceFailure) || isOnDevices) return null;
  return (
    <div className="pointer-events-auto mt-2 w-full max-w-lg rounded-lg border border-danger bg-card shadow-lg">
      <Notice
        tone="danger"
        title={t`A change to a device was not saved`}
        actions={
          <ButtonLink to={urls.devices(profileId)}>
            <Trans>Review</Trans>
          </ButtonLink>
        }
      />
    </div>
  );
}
