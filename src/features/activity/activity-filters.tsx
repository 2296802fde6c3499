import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { ActivityQuery } from '@/api/activity-calls';
import { useProfiles } from '@/api/profiles';
import { profileLabel } from '@/components/profile-label';
import { SearchBox } from '@/ui/search-box';
import { SelectField } from '@/ui/select-field';
import type { ViewChange } from './use-activity-view';
import { useDeviceNames } from './use-device-names';

type Option = { value: string | number; label: string };

/** A filter from an old link stays visible, though its profile or device has gone. */
function withChosen(options: Option[], chosen: string | number | undefined): Option[] {
  const isListed = chosen === undefined || options.some(({ value }) => value === chosen);
  return isListed ? options : [...options, { value: chosen, label: String(chosen) }];
}

export function ActivityFilters({
  view,
  onChange,
}: {
  view: ActivityQuery;
  onChange: (change: ViewChange) => void;
}): ReactNode {
  const { t } = useLingui();
  const profiles = useProfiles().map((each) => ({ value: each.profile, label: profileLabel(each) }));
  const devices = [...useDeviceNames()].map(([value, label]) => ({ value, label }));
  /** The text while the box has focus: the router answers too late for an input. */
  const [typed, setTyped] = useState<string>();
  return (
    <div className="grid grid-cols-2 items-end gap-3 lg:grid-cols-4">
      <div className="col-span-2" onBlur={() => setTyped(undefined)}>
        <SearchBox
          label={t`Search sites`}
          value={typed ?? view.search ?? ''}
          onChange={(search) => {
            setTyped(search);
            onChange({ search });
          }}
        />
      </div>
      <SelectField
        label={t`Profile`}
        isLabelHidden
        options={[{ value: '', label: t`All profiles` }, ...withChosen(profiles, view.profile)]}
        value={view.profile ?? ''}
        onChange={(event) => onChange({ profile: event.target.value })}
      />
      <SelectField
        label={t`Device`}
        isLabelHidden
        options={[{ value: '', label: t`All devices` }, ...withChosen(devices, view.device)]}
        value={view.device ?? ''}
        onChange={(event) => onChange({ device: event.target.value })}
      />
    </div>
  );
}
