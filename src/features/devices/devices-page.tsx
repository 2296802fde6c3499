import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useDevices } from '@/api/devices';
import { Loaded } from '@/components/loaded';
import { EmptyState } from '@/ui/empty-state';
import { PageHeader } from '@/ui/page-header';
import { DeviceList } from './device-list';

export function DevicesPage(): ReactNode {
  const { t } = useLingui();
  return (
    <Loaded query={useDevices()}>
      {(devices) => (
        <>
          <PageHeader title={t`Devices`} subtitle={t`Each device follows the rules of its profile.`} />
          {devices.length > 0 ? (
            <DeviceList devices={devices} />
          ) : (
            <EmptyState title={t`No devices yet`}>
              <Trans>
                Connect a device to your filtered home network and open a website on it. It then appears here,
                in the default profile.
              </Trans>
            </EmptyState>
          )}
        </>
      )}
    </Loaded>
  );
}
