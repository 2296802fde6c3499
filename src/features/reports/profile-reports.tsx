import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useProfiles } from '@/api/profiles';
import { useReportParam } from '@/components/incidents/use-report-param';
import { narrowGroups, type ThreatGroup } from '@/components/incidents/use-threat-groups';
import { profileLabel } from '@/components/profile-label';
import { fallbackProfileId, ownerLookup, parseProfileId } from '@/domain/reports/owners';
import type { TimeRange } from '@/domain/reports/range';
import type { Device } from '@/generated/types';
import { runtimeSettings } from '@/lib/runtime-settings';
import { Notice } from '@/ui/notice';
import { Tabs } from '@/ui/tabs';
import { Report } from './report';
import { TabCount } from './tab-count';

interface ProfileReportsProps {
  range: TimeRange;
  /** The whole household's. */
  groups: ThreatGroup[];
  devices: Device[];
}

export function ProfileReports({ range, groups, devices }: ProfileReportsProps): ReactNode {
  const { t } = useLingui();
  const profiles = useProfiles();
  const [param, setParam] = useReportParam('profile');
  const defaultId = fallbackProfileId(profiles, runtimeSettings.defaultProfileId);
  const chosenId = parseProfileId(param, profiles, defaultId);
  const ownerOf = ownerLookup(devices, profiles, defaultId);
  const groupsOf = (id: number): ThreatGroup[] =>
    narrowGroups(groups, ({ deviceId }) => ownerOf(deviceId) === id);
  const tabs = profiles.map((profile) => ({
    value: String(profile.profile),
    label: (
      <>
        <span className="min-w-0 py-1">{profileLabel(profile)}</span>{' '}
        <span className="shrink-0">
          <TabCount groups={groupsOf(profile.profile)} />
        </span>
      </>
    ),
  }));
  const isUnprotected = profiles.find(({ profile }) => profile === chosenId)?.filter_security !== true;
  return (
    <Tabs label={t`Profiles`} tabs={tabs} value={String(chosenId)} onChange={setParam}>
      {isUnprotected && (
        <Notice tone="warning" title={t`Not being checked`}>
          <Trans>
            Malware protection is off for this profile, so new threats are neither blocked nor listed.
          </Trans>
        </Notice>
      )}
      <Report range={range} groups={groupsOf(chosenId)} />
    </Tabs>
  );
}
