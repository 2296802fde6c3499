import type { ReactNode } from 'react';
import { ThreatCards } from './threat-cards';
import { TimeRangeFilter } from './time-range-filter';
import { useTimeRange } from './use-report-param';
import { narrowGroups, useThreatGroups } from './use-threat-groups';

export function DeviceIncidents({ deviceId }: { deviceId: string }): ReactNode {
  const [range] = useTimeRange();
  const groups = narrowGroups(useThreatGroups(range), (incident) => incident.deviceId === deviceId);
  return (
    <div className="space-y-4">
      <TimeRangeFilter />
      <ThreatCards groups={groups} />
    </div>
  );
}
