import { Trans, useLingui } from '@lingui/react/macro';
import { useRef, type ReactNode } from 'react';
import type { ActivityPage } from '@/generated/types';
import { Button } from '@/ui/button';
import { SiteCard } from './site-card';

export function SiteList({
  record: { items, page, pages },
  onPage,
}: {
  record: ActivityPage;
  onPage: (page: number) => void;
}): ReactNode {
  const { t } = useLingui();
  const list = useRef<HTMLUListElement>(null);
  function turnTo(next: number): void {
    onPage(next);
    list.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  return (
    <>
      <ul ref={list} tabIndex={-1} aria-label={t`Blocked sites`} className="space-y-3 outline-none">
        {items.map((item) => (
          <li key={`${item.profile} ${item.site}`}>
            <SiteCard item={item} />
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <div className="flex items-center justify-between gap-3 text-sm">
          <Button disabled={page <= 1} onClick={() => turnTo(page - 1)}>
            <Trans>Newer</Trans>
          </Button>
          <p aria-live="polite">
            <Trans>
              Page {page} of {pages}
            </Trans>
          </p>
          <Button disabled={page >= pages} onClick={() => turnTo(page + 1)}>
            <Trans>Older</Trans>
          </Button>
        </div>
      )}
    </>
  );
}
