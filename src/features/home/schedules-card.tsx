import { Trans, useLingui } from '@lingui/react/macro';
import { BookOpen, CalendarClock, Moon } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useCurrentProfile } from '@/components/current-profile';
import { nextText, statusText } from '@/components/outlook-text';
import { isScheduleEnabled } from '@/domain/schedules/enabled';
import { outlook } from '@/domain/schedules/status';
import { zoneOf } from '@/domain/time-zone';
import { browserZone } from '@/lib/browser-zone';
import { urls } from '@/lib/urls';
import { useNow } from '@/lib/use-now';
import { Badge } from '@/ui/badge';
import { ButtonLink } from '@/ui/button';
import { HomeCard } from './home-card';

function NowAndNext(): ReactNode {
  const profile = useCurrentProfile();
  const now = useNow(10_000);
  const zone = zoneOf(profile, browserZone);
  const view = useMemo(() => outlook(profile, now, zone), [profile, now, zone]);
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-sm">
      <dt className="text-muted-foreground">
        <Trans>Now</Trans>
      </dt>
      <dd className="font-medium">{statusText(view.now)}</dd>
      <dt className="text-muted-foreground">
        <Trans context="what comes after now">Next</Trans>
      </dt>
      <dd>{nextText(view, now, zone)}</dd>
    </dl>
  );
}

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
      {profile.filter_content ? (
        <NowAndNext />
      ) : (
        <p className="text-sm text-muted-foreground">
          <Trans>Schedules run only while content filtering is on.</Trans>
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <ButtonLink to={urls.schedule(profile.profile, 'homework')}>
          <BookOpen />
          <Trans>Homework</Trans>
        </ButtonLink>
        <ButtonLink to={urls.schedule(profile.profile, 'bedtime')}>
          <Moon />
          <Trans>Bedtime</Trans>
        </ButtonLink>
      </div>
    </HomeCard>
  );
}
