import { Trans, useLingui } from '@lingui/react/macro';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useActivity } from '@/api/activity';
import { errorReason } from '@/components/error-reason';
import { Loaded } from '@/components/loaded';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { ActivityFilters } from './activity-filters';
import { RecordControls } from './record-controls';
import { SiteList } from './site-list';
import { useActivityView } from './use-activity-view';

export function ActivityPage(): ReactNode {
  const { t } = useLingui();
  const [view, change] = useActivityView();
  const query = useActivity(view);
  const isFiltered = [view.profile, view.device, view.search].some((part) => part !== undefined);
  return (
    <>
      <PageHeader
        title={t`What was blocked?`}
        subtitle={t`Apps also ask for sites on their own, so a block is not always a visit.`}
      >
        <Button isIcon aria-label={t`Refresh`} onClick={() => void query.refetch()}>
          <RefreshCw />
        </Button>
      </PageHeader>
      <ActivityFilters view={view} onChange={change} />
      <Loaded query={query}>
        {(record) => (
          <>
            {query.error && (
              <Notice tone="danger" role="alert">
                {errorReason(query.error)}
              </Notice>
            )}
            {!record.recording && (
              <Notice>
                <Trans>
                  The record is off, so new blocks are not listed. Filtering and threat reports go on.
                </Trans>
              </Notice>
            )}
            {record.items.length > 0 ? (
              <SiteList record={record} onPage={(page) => change({ page: String(page) })} />
            ) : isFiltered ? (
              <EmptyState title={t`No blocks match`}>
                <Trans>Try another search, profile or device.</Trans>
              </EmptyState>
            ) : (
              <EmptyState title={t`No blocks on record`}>
                {record.recording && (
                  <Trans>If a site will not open, try it again and refresh this page.</Trans>
                )}
              </EmptyState>
            )}
            <RecordControls record={record} />
          </>
        )}
      </Loaded>
    </>
  );
}
