import { Trans } from '@lingui/react/macro';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCurrentProfile } from '@/components/current-profile';
import { urls } from '@/lib/urls';
import { ButtonLink } from '@/ui/button';

export function ActivityLink(): ReactNode {
  return (
    <ButtonLink to={urls.activity(useCurrentProfile().profile)} className="sm:self-start">
      <History />
      <Trans>What was blocked?</Trans>
    </ButtonLink>
  );
}
