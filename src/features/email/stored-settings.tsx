import { Trans, useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { addEmailAddress, removeEmailAddress, setEmailPreference } from '@/api/notification-calls';
import { useNotificationCall, useNotifications } from '@/api/notifications';
import { errorReason } from '@/components/error-reason';
import { Loaded } from '@/components/loaded';
import { Notice } from '@/ui/notice';
import { AddressList } from './address-list';
import { Confirmation } from './confirmation';
import { DeliveryNotice } from './delivery-notice';
import { PreferenceChoice } from './preference-choice';
import { SendTest } from './send-test';

export function StoredSettings(): ReactNode {
  const { t } = useLingui();
  const query = useNotifications();
  const add = useNotificationCall('add', addEmailAddress);
  const remove = useNotificationCall('remove', removeEmailAddress);
  const prefer = useNotificationCall('prefer', setEmailPreference);
  // The mutation itself remembers only the latest of several quick taps.
  const [kept, setKept] = useState<{ address: string; error: unknown }>();

  function removeAddress(address: string): Promise<void> {
    setKept(undefined);
    return remove.mutateAsync(address).catch((error: unknown) => setKept({ address, error }));
  }

  return (
    <Loaded query={query}>
      {(settings) => (
        <>
          <DeliveryNotice settings={settings} />
          <AddressList
            addresses={settings.addresses}
            onAdd={add.mutateAsync}
            onRemove={removeAddress}
            detailsOf={(entry) => <Confirmation entry={entry} canSend={settings.can_send} />}
          >
            {kept && (
              <Notice tone="danger" role="alert" title={t`${{ address: kept.address }} was not deleted`}>
                {errorReason(kept.error)}
              </Notice>
            )}
          </AddressList>
          <PreferenceChoice
            value={prefer.isPending ? prefer.variables : settings.preference}
            onChange={prefer.mutate}
          >
            {prefer.isError && (
              <Notice tone="danger" role="alert" title={t`Your choice was not saved`}>
                {errorReason(prefer.error)}
              </Notice>
            )}
            <p aria-live="polite" className="text-sm text-success-ink">
              {prefer.isSuccess && <Trans>Your choice is saved.</Trans>}
            </p>
          </PreferenceChoice>
          {settings.can_send && settings.addresses.some(({ confirmed }) => confirmed) && <SendTest />}
        </>
      )}
    </Loaded>
  );
}
