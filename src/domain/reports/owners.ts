import type { Device, Profile } from '@/generated/types';
import { profileIdOf } from '@/domain/devices';

export type OwnerOf = (deviceId: string | null | undefined) => number;

/** Reports name only a device, so an incident counts under the profile that device has now. */
export function ownerLookup(devices: Device[], profiles: Profile[], defaultProfileId: number): OwnerOf {
  const owners = new Map(
    devices.map((device) => [device.deviceid, profileIdOf(device, profiles, defaultProfileId)]),
  );
  return (deviceId) => owners.get(deviceId ?? '') ?? defaultProfileId;
}

export function parseProfileId(text: string | null, profiles: Profile[], defaultProfileId: number): number {
  return profiles.find(({ profile }) => String(profile) === text)?.profile ?? defaultProfileId;
}

/** On an account without the default profile, unknown devices still need a tab to be seen on. */
export function fallbackProfileId(profiles: Profile[], defaultProfileId: number): number {
  return (
    (profiles.find(({ profile }) => profile === defaultProfileId) ?? profiles[0])?.profile ?? defaultProfileId
  );
}
