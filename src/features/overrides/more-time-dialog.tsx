import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useOverrides } from '@/api/overrides';
import { whenText } from '@/components/outlook-text';
import { OverrideDialog } from '@/components/override-dialog';
import { profileLabel } from '@/components/profile-label';
import { nextCutoff } from '@/domain/policy/more-time';
import { zoneOf } from '@/domain/time-zone';
import type { Profile } from '@/generated/types';
import { browserZone } from '@/lib/browser-zone';
import { useNow } from '@/lib/use-now';
import { Button } from '@/ui/button';

const MINUTES = [15, 30, 60];

export function MoreTimeDialog({ profile, onClose }: { profile: Profile; onClose: () => void }): ReactNode {
  const now = useNow(1000);
  const zone = zoneOf(profile, browserZone);
  const overrides = useOverrides(profile.profile);
  const { from, bedtimeEnd } = nextCutoff(profile, overrides, now, zone) ?? { from: Math.floor(now / 1000) };
  const name = profileLabel(profile);
  const choices = MINUTES.map((minutes) => ({
    label: plural(minutes, { one: '# more minute', other: '# more minutes' }),
    until: from + minutes * 60,
  }));
  if (bedtimeEnd !== undefined) choices.push({ label: t`Skip this bedtime`, until: bedtimeEnd });

  return (
    <OverrideDialog
      title={t`More time for ${name}`}
      note={t`The internet stays on for longer, with the usual filtering.`}
      onClose={onClose}
    >
      {(start) => (
        <div className="grid gap-2">
          {choices.map(({ label, until }) => {
            const when = whenText(until * 1000, now, zone);
            return (
              <Button
                key={label}
                className="flex-wrap"
                onClick={() => start({ profile: profile.profile, kind: 'more-time', until })}
              >
                <span className="grow text-start">{label}</span>{' '}
                <span className="font-normal text-muted-foreground">{t`Ends ${when}.`}</span>
              </Button>
            );
          })}
        </div>
      )}
    </OverrideDialog>
  );
}
