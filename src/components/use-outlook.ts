import { useMemo } from 'react';
import { useOverrides } from '@/api/overrides';
import { outlook, type Outlook } from '@/domain/schedules/status';
import { zoneOf } from '@/domain/time-zone';
import type { Profile } from '@/generated/types';
import { browserZone } from '@/lib/browser-zone';
import { useNow } from '@/lib/use-now';
import { nextText } from './outlook-text';

/** A profile's state now, and its next change in words. */
export function useOutlook(profile: Profile): Outlook & { nextInWords: string } {
  const now = useNow(10_000);
  const zone = zoneOf(profile, browserZone);
  const overrides = useOverrides(profile.profile);
  const view = useMemo(() => outlook(profile, now, zone, overrides), [profile, now, zone, overrides]);
  return { ...view, nextInWords: nextText(view, now, zone) };
}
