/** The page's one device queue, tied to the query cache and the browser's life cycle. */
import { useSyncExternalStore } from 'react';
import type { Device } from '@/generated/types';
import { ignoreNotFound } from './api-error';
import { api, onSignOut } from './browser-client';
import { hasDeviceFailure } from './device-failure';
import { DeviceQueue, type DeviceWrites } from './device-queue';
import { devicesQuery } from './devices';
import { refreshAccount } from './info';
import { queryClient } from './query-client';
import { forgetDevice } from './resolver-calls';

function cacheDevice(stored: Device): void {
  // A read that began before the write would put the old value back on the screen.
  void queryClient.cancelQueries({ queryKey: devicesQuery.queryKey });
  queryClient.setQueryData(devicesQuery.queryKey, (devices) =>
    devices?.map((old) => (old.deviceid === stored.deviceid ? stored : old)),
  );
}

export const deviceQueue = new DeviceQueue({
  api,
  onSettled: (stored) => {
    if (stored) cacheDevice(stored);
    void refreshAccount();
  },
});

deviceQueue.subscribe(() => hasDeviceFailure.set(deviceQueue.getState().failed.length > 0));

function askBeforeClosing(event: BeforeUnloadEvent): void {
  if (deviceQueue.getState().pending.some(({ change }) => change.kind !== 'visit')) event.preventDefault();
}

addEventListener('beforeunload', askBeforeClosing);
onSignOut(() => removeEventListener('beforeunload', askBeforeClosing));

export function useDeviceWrites(): DeviceWrites {
  return useSyncExternalStore(deviceQueue.subscribe, deviceQueue.getState);
}

/** `beforeGone` runs while the device is still on the screen, so that its page can be left first. */
export async function removeDevice(deviceId: string, beforeGone: () => void): Promise<void> {
  await forgetDevice(api, deviceId).catch(ignoreNotFound);
  beforeGone();
  queryClient.setQueryData(devicesQuery.queryKey, (devices) =>
    devices?.filter(({ deviceid }) => deviceid !== deviceId),
  );
  void refreshAccount();
}
