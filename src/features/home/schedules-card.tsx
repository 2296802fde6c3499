import { Trans, useLingui } from '@lingui/react/macro';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCurrentProfile } from '@/components/current-profile';
import { isScheduleEnabled } from '@/domain/schedules/enabled';
import { Badge } from '@/ui/badge';
import { HomeCard } from './home-card';

export function SchedulesCard(): ReactNode {
  const { t } = useLingui();
  const profile = useCurrentProfile();
  const hasHomework = isScheduleEnabled(profile, 'homework');
  const hasBedtime = isScheduleEnabled(profile, 'bedtime');
  return (
    <HomeCard
      icon={CalendarClock}
      title={t`Schedules`}
      tags={
        <>
          <Badge tone={hasHomework ? 'success' : 'neutral'}>
            {hasHomework ? t`Homework enabled` : t`Homework off`}
          </Badge>
          <Badge tone={hasBedtime ? 'success' : 'neutral'}>
            {hasBedtime ? t`Bedtime enabled` : t`Bedtime off`}
          </Badge>
        </>
      }
    >
      {!profile.filter_content && (
        <p className="text-sm text-muted-foreground">
          <Trans>Schedules run only while content filtering is on.</Trans>
        </p>
      )}
    </HomeCard>
  );
}
