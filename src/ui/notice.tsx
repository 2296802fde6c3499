import { clsx } from 'clsx';
import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { TONES, type Tone } from './tone';

interface NoticeProps extends Omit<ComponentProps<'div'>, 'title'> {
  tone?: Tone;
  title?: ReactNode;
  actions?: ReactNode;
}

export function Notice({
  tone = 'info',
  title,
  actions,
  children,
  className,
  ...props
}: NoticeProps): ReactNode {
  const Icon =
    tone === 'success' ? CircleCheck : tone === 'warning' || tone === 'danger' ? TriangleAlert : Info;
  return (
    <div
      className={clsx('flex flex-wrap items-center gap-3 rounded-lg p-3 text-sm', TONES[tone], className)}
      {...props}
    >
      <div className="flex min-w-0 grow basis-48 gap-3">
        <Icon className="size-5" />
        <div className="min-w-0 space-y-1">
          {title && <p className="font-semibold">{title}</p>}
          {children && <div className="space-y-1 text-foreground">{children}</div>}
        </div>
      </div>
      {actions && <div className="ms-auto flex flex-wrap gap-2">{actions}</div>}
    </div>
  );
}
