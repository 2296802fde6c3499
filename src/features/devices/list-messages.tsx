import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { DeviceWrite } from '@/api/device-queue';
import { deviceQueue, useDeviceWrites } from '@/api/device-writes';
import { deviceLabel } from '@/components/device-label';
import type { Device } from '@/generated/types';
import { WriteFailure } from './write-failure';

interface ListMessagesProps {
  devices: Device[];
  announcement: string | undefined;
  onMove: (device: Device, profileId: number) => void;
  /** The pressed button is about to go, so the focus needs another place. */
  onAnswered: () => void;
}

function failureTitle(device: Device, { change }: DeviceWrite): string {
  const name = deviceLabel(device);
  if (change.kind === 'move') return t`${name} was not moved`;
  const newName = change.kind === 'rename' && change.name;
  return newName ? t`${name} was not renamed to ${newName}` : t`${name} was not renamed`;
}

/** Held at the foot of the screen, because the row that a message is about may be far away or filtered out. */
export function ListMessages({ devices, announcement, onMove, onAnswered }: ListMessagesProps): ReactNode {
  const { failed } = useDeviceWrites();
  return (
    <div className="pointer-events-none sticky bottom-4 z-10 max-h-[50dvh] space-y-2 overflow-y-auto">
      {failed.map((write) => {
        const { deviceId, change, error } = write;
        const device = devices.find(({ deviceid }) => deviceid === deviceId) ?? {
          deviceid: deviceId,
          name: deviceId,
        };
        return (
          <WriteFailure
            key={`${change.kind} ${deviceId}`}
            title={failureTitle(device, write)}
            error={error}
            onRetry={() => {
              onAnswered();
              if (change.kind === 'move') onMove(device, change.profileId);
              else void deviceQueue.write(deviceId, change);
            }}
            onDiscard={() => {
              onAnswered();
              deviceQueue.discard(write);
            }}
          />
        );
      })}
      <div aria-live="polite">
        {announcement && (
          <p className="mx-auto w-fit max-w-full rounded-2xl bg-foreground px-4 py-2 text-sm font-medium text-background">
            {announcement}
          </p>
        )}
      </div>
    </div>
  );
}
