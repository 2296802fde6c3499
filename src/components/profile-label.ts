import { t } from '@lingui/core/macro';
import { isDefaultProfile } from '@/api/profiles';
import type { Profile } from '@/generated/types';

export function profileLabel(profile: Profile): string {
  const id = String(profile.profile);
  return (
    profile.profile_name?.trim() || (isDefaultProfile(profile) ? t`Default Profile` : t`Profile #: ${id}`)
  );
}
