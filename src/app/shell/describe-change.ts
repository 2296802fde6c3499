import { t } from '@lingui/core/macro';
import type { Change } from '@/api/save/types';
import { profileLabel } from '@/components/profile-label';
import type { Intent } from '@/domain/intents';
import type { Profile } from '@/generated/types';

function describeIntent(intent: Intent): string {
  switch (intent.type) {
    case 'set-switch':
      if (intent.field === 'filter_security') {
        return intent.on ? t`Turn malware protection on` : t`Turn malware protection off`;
      }
      return intent.on ? t`Turn content filtering on` : t`Turn content filtering off`;
    default:
      return t`A change`;
  }
}

export function describeChange({ profileId, intent }: Change, profiles: Profile[]): string {
  const name = profileLabel(profiles.find(({ profile }) => profile === profileId) ?? { profile: profileId });
  const change = describeIntent(intent);
  return t`${name}: ${change}`;
}
