import { Plural, Trans, useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { domainReason } from '@/components/domain-reason';
import type { ParsedList } from '@/domain/domain-lists/parse-list';
import type { AddPlan } from '@/domain/domain-lists/plan';
import { Notice } from '@/ui/notice';
import { DomainName } from './domain-name';
import { listWords } from '@/components/list-words';

const ENTRIES_SHOWN = 100;

interface GroupProps {
  heading: string;
  count: number;
  isOpen: boolean;
  /** The first few, as list items. */
  items: ReactNode[];
}

function Group({ heading, count, isOpen, items }: GroupProps): ReactNode {
  const { i18n } = useLingui();
  if (count === 0) return null;
  const more = count - items.length;
  return (
    <details open={isOpen} className="rounded-lg border text-sm">
      <summary className="cursor-pointer p-3 font-medium">
        {heading} <span className="float-end tabular-nums">{i18n.number(count)}</span>
      </summary>
      <ul aria-label={heading} tabIndex={0} className="max-h-36 space-y-1.5 overflow-y-auto px-3 pb-3">
        {items}
        {more > 0 && (
          <li className="text-muted-foreground">
            <Plural value={more} one="and # more" other="and # more" />
          </li>
        )}
      </ul>
    </details>
  );
}

function entryGroup(entries: string[]): Pick<GroupProps, 'count' | 'items'> {
  const items = entries.slice(0, ENTRIES_SHOWN).map((entry) => (
    <li key={entry}>
      <DomainName entry={entry} />
    </li>
  ));
  return { count: entries.length, items };
}

export function ImportPreview({ plan, parsed }: { plan: AddPlan; parsed: ParsedList }): ReactNode {
  const { t } = useLingui();
  const skipped = parsed.skipped.map(({ line, text, reason }, index) => (
    <li key={index} className="wrap-anywhere">
      <Trans>
        Line {line}: <bdi className="font-medium">{text}</bdi>
      </Trans>
      <p className="text-muted-foreground">{domainReason(reason)}</p>
    </li>
  ));
  return (
    <div className="space-y-2">
      {parsed.entries.length === 0 && <Notice>{t`No domains were found.`}</Notice>}
      <Group heading={t`To add`} isOpen {...entryGroup(plan.added)} />
      <Group heading={listWords(plan.list).movedHeading} isOpen {...entryGroup(plan.moved)} />
      <Group heading={t`Already there`} isOpen={false} {...entryGroup(plan.present)} />
      <Group heading={t`Skipped`} isOpen count={parsed.skippedCount} items={skipped} />
    </div>
  );
}
