import { Trans, useLingui } from '@lingui/react/macro';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { threatLabel, useDeviceLabels } from '@/components/incidents/labels';
import type { ThreatGroup } from '@/components/incidents/use-threat-groups';
import { localStamp, toCsv } from '@/domain/reports/csv';
import type { TimeRange } from '@/domain/reports/range';
import { downloadText } from '@/lib/download';
import { Button } from '@/ui/button';

function stampOf(ms: number): string {
  return localStamp(ms, new Date(ms).getTimezoneOffset());
}

export function ExportButton({ range, groups }: { range: TimeRange; groups: ThreatGroup[] }): ReactNode {
  const { t } = useLingui();
  const deviceLabelOf = useDeviceLabels();
  const download = (): void => {
    const header = [t`Date and time`, t`Threat`, t`Device`, t`Device ID`, t`Domain`];
    const rows = groups
      .flatMap(({ type, incidents = [] }) => {
        const threat = threatLabel(type);
        return incidents.map((incident) => ({ ...incident, threat }));
      })
      .sort((a, b) => b.at - a.at)
      .map(({ at, threat, deviceId, domain }) => [
        stampOf(at),
        threat,
        deviceLabelOf(deviceId),
        deviceId ?? '',
        domain,
      ]);
    const today = stampOf(Date.now()).slice(0, 10);
    downloadText(`incidents-${range}-${today}.csv`, toCsv([header, ...rows]), 'text/csv');
  };
  return (
    <Button onClick={download}>
      <Download />
      <Trans>Export CSV</Trans>
    </Button>
  );
}
