import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useFeature } from '@/api/ui-settings';
import { TONES } from '@/ui/tone';

export function DemoBanner(): ReactNode {
  if (!useFeature('demo')) return null;
  return (
    <p className={clsx('px-4 py-1.5 text-center text-xs font-medium', TONES.warning)}>
      <Trans>Demo: this is a sample household.</Trans>
    </p>
  );
}
