import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

export function Card({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return (
    <div className={clsx('min-w-0 rounded-xl border bg-card p-4 shadow-xs sm:p-5', className)} {...props} />
  );
}
