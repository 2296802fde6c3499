import { Trans, useLingui } from '@lingui/react/macro';
import { useRef, type ReactNode } from 'react';
import { deviceQueue } from '@/api/device-writes';
import { deviceLabel } from '@/components/device-label';
import type { Device } from '@/generated/types';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { TextField } from '@/ui/text-field';
import type { NameForm } from './use-name-form';
import { WriteFailure } from './write-failure';

interface NamePanelProps {
  device: Device;
  form: NameForm;
  onCancel: () => void;
}

export function NamePanel({ device, form, onCancel }: NamePanelProps): ReactNode {
  const { t } = useLingui();
  const { field, isSaving, failure, save } = form;
  const saveButton = useRef<HTMLButtonElement>(null);
  const fallback = deviceLabel({ ...device, meta: undefined });
  return (
    <Card>
      <form
        className="max-w-lg space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <dl className="space-y-1 text-sm">
          <dt className="font-medium">
            <Trans>Device ID</Trans>
          </dt>
          <dd className="font-mono text-muted-foreground">{device.deviceid}</dd>
        </dl>
        <TextField
          label={t`Device name`}
          hint={t`Optional. Left empty, the device is shown as “${fallback}”.`}
          autoComplete="off"
          readOnly={isSaving}
          {...field}
        />
        {failure && (
          <WriteFailure
            title={t`The name was not saved`}
            error={failure.error}
            onRetry={() => {
              saveButton.current?.focus();
              save();
            }}
          />
        )}
        <div className="flex justify-end gap-2">
          <Button
            onClick={() => {
              if (failure) deviceQueue.discard(failure);
              onCancel();
            }}
          >
            <Trans>Cancel</Trans>
          </Button>
          <Button ref={saveButton} type="submit" variant="primary">
            {isSaving ? <Trans>Saving…</Trans> : <Trans>Save</Trans>}
          </Button>
        </div>
      </form>
    </Card>
  );
}
