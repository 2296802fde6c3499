import { useDevices } from '@/api/devices';
import { deviceName } from '@/domain/devices';

/** By id. A device with no name goes by its id, so that two of them can be told apart. */
export function useDeviceNames(): Map<string, string> {
  const devices = useDevices().data ?? [];
  return new Map(devices.map((device) => [device.deviceid, deviceName(device) ?? device.deviceid]));
}
