import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';

export function ProfileLimitNotice(): ReactNode {
  return (
    <Notice tone="warning">
      <Trans>
        Profile limit reached, you can't create more profiles. Please delete an existing profile to add a new
        one.
      </Trans>
    </Notice>
  );
}
