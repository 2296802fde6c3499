import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { TONES, type Tone } from './tone';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 rounded-full px-2.5 py-1 text-xs font-medium',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
