import { t } from '@lingui/core/macro';
import { Timer } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useCatalog } from '@/api/catalog';
import { useCancelOverride, useOverrides } from '@/api/overrides';
import { readableDomain } from '@/domain/domain-lists/readable';
import { overriddenAt } from '@/domain/policy/overrides';
import type { Override } from '@/generated/types';
import { formatCountdown } from '@/i18n/format';
import { useNow } from '@/lib/use-now';
import { Button } from '@/ui/button';
import { titleIn } from './decision-text';
import { errorReason } from './error-reason';

function PlatformAllowed({ name }: { name: string }): ReactNode {
  const title = titleIn(useCatalog().data, name);
  return t`${title} is allowed`;
}

function label({ kind, target = '' }: Override): ReactNode {
  if (kind === 'allow-platform') return <PlatformAllowed name={target} />;
  const title = readableDomain(target);
  return { 'allow-site': t`${title} is allowed`, 'more-time': t`More time`, 'internet-off': t`Internet off` }[
    kind
  ];
}

function Row({ override, all }: { override: Override; all: Override[] }): ReactNode {
  const labelId = useId();
  const cancel = useCancelOverride();
  const now = useNow(1000);
  const { offline, moreTime, allowedSites, allowedPlatforms } = overriddenAt(all, now / 1000);
  const { kind, target, until, id } = override;
  if (until * 1000 <= now) return null;
  const isInForce = target
    ? [...allowedSites, ...allowedPlatforms].includes(target)
    : kind === 'more-time'
      ? moreTime
      : offline;
  const left = formatCountdown(until * 1000 - now);
  return (
    <li className="flex flex-wrap items-center gap-2 rounded-lg bg-muted py-1 ps-3 pe-1 text-sm">
      <Timer className="size-4" />
      <div className="min-w-0 grow basis-32">
        <p id={labelId} className="font-medium wrap-anywhere">
          {label(override)}
        </p>
        <p role="timer" className="tabular-nums">{t`${left} left`}</p>
        {!isInForce && <p>{t`On hold: a later choice comes first.`}</p>}
      </div>
      <Button
        aria-describedby={labelId}
        disabled={cancel.isPending}
        onClick={() => cancel.mutate(id)}
      >{t`Cancel`}</Button>
      {cancel.error && (
        <p role="alert" className="w-full text-danger-ink">
          {errorReason(cancel.error)}
        </p>
      )}
    </li>
  );
}

/** A profile's overrides, newest first, each with its countdown and Cancel. */
export function RunningOverrides({ profileId }: { profileId: number }): ReactNode {
  const overrides = useOverrides(profileId);
  if (overrides.length === 0) return null;
  return (
    <ul className="space-y-2 empty:hidden">
      {[...overrides].reverse().map((override) => (
        <Row key={override.id} override={override} all={overrides} />
      ))}
    </ul>
  );
}
