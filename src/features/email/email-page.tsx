import { Trans, useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { RadioList } from '@/ui/radio-list';
import { Section } from '@/ui/section';
import { AddressForm } from './address-form';
import { localEmailActions as actions, useLocalEmailSettings } from './local-email-settings';

export function EmailPage(): ReactNode {
  const { t } = useLingui();
  const { addresses, preference } = useLocalEmailSettings();
  const section = useRef<HTMLElement>(null);

  function remove(address: string): void {
    actions.remove(address);
    section.current?.focus({ preventScroll: true });
  }

  return (
    <div className="flex max-w-2xl flex-col gap-6">
      <PageHeader title={t`Email Settings`} />
      <Notice tone="warning">
        <Trans>This server does not send e-mail. Nothing on this page is saved or sent.</Trans>
      </Notice>
      <Section ref={section} tabIndex={-1} title={t`Addresses`}>
        {addresses.length === 0 && (
          <EmptyState title={t`No addresses yet`}>{t`Add the first one below.`}</EmptyState>
        )}
        <ul className="divide-y rounded-xl border bg-card shadow-xs empty:hidden">
          {addresses.map(({ address, primary }) => (
            <li key={address} className="flex items-center gap-2 py-1 ps-4 pe-1 text-sm">
              <span className="min-w-0 grow">{address}</span>
              {primary && <Badge tone="primary">{t`Primary`}</Badge>}
              <Button
                variant="ghost"
                isIcon
                aria-label={t`Delete ${address}`}
                onClick={() => remove(address)}
              >
                <Trash2 />
              </Button>
            </li>
          ))}
        </ul>
        <AddressForm addresses={addresses} onAdd={actions.add} />
      </Section>
      <Section title={t`What to send`}>
        <RadioList
          label={t`What to send`}
          value={preference}
          onChange={actions.prefer}
          options={[
            {
              value: 'all',
              label: t`All notifications`,
              description: t`Critical alerts, new devices and a weekly summary.`,
            },
            {
              value: 'critical',
              label: t`Critical only`,
              description: t`Blocked threats, and an outage of the filter.`,
            },
            { value: 'none', label: t`None`, description: t`No e-mail at all.` },
          ]}
        />
      </Section>
    </div>
  );
}
