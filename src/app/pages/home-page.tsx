import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useFeature } from '@/api/ui-settings';
import { useCurrentProfile } from '@/components/current-profile';
import { profileLabel } from '@/components/profile-label';
import { NewDevicesNotice } from '@/features/devices/new-devices-notice';
import { FilteringCard } from '@/features/home/filtering-card';
import { MalwareCard } from '@/features/home/malware-card';
import { Promo } from '@/features/home/promo';
import { ReportsCard } from '@/features/home/reports-card';
import { SchedulesCard } from '@/features/home/schedules-card';
import { TourButton } from '@/features/tour/tour-button';
import { SECURITY_SECTION_ID } from '@/lib/urls';
import { PageHeader } from '@/ui/page-header';
import { Section } from '@/ui/section';

export function HomePage(): ReactNode {
  const { t } = useLingui();
  const name = profileLabel(useCurrentProfile());
  const hasFiltering = useFeature('content-filtering');
  const hasDevices = useFeature('devices');
  const hasReports = useFeature('reports');
  return (
    <>
      <Promo />
      <PageHeader title={t`Home`} subtitle={<Trans>Protection for {name}</Trans>}>
        <TourButton />
      </PageHeader>
      <div className="grid gap-6 md:grid-cols-2">
        <Section id={SECURITY_SECTION_ID} tabIndex={-1} title={t`Security`}>
          <MalwareCard />
        </Section>
        {hasFiltering && (
          <Section title={t`Content filtering`}>
            <FilteringCard />
          </Section>
        )}
        {hasFiltering && <SchedulesCard />}
        {hasReports && <ReportsCard />}
      </div>
      {hasDevices && <NewDevicesNotice />}
    </>
  );
}
