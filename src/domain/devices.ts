import type { Device, DevicePatch, Profile } from '@/generated/types';

/** Undefined when the device has no name at all. */
export function deviceName({ meta, name, name_auto }: Device): string | undefined {
  return [meta?.custom_name, name, name_auto].map((each) => each?.trim()).find(Boolean);
}

/** The profile that filters a device: the default one for an unknown device, or one whose profile is gone. */
export function profileIdOf(
  device: Device | undefined,
  profiles: Profile[],
  defaultProfileId: number,
): number {
  return profiles.find(({ profile }) => profile === device?.profile)?.profile ?? defaultProfileId;
}

export function isNewDevice(device: Device): boolean {
  return !device.meta?.visited;
}

export type DeviceChange =
  { kind: 'move'; profileId: number } | { kind: 'rename'; name: string } | { kind: 'visit' };

/** Always with the whole `meta`, for a backend that replaces it. Undefined when there is nothing to change. */
export function devicePatch(device: Device, change: DeviceChange): DevicePatch | undefined {
  const { meta } = device;
  switch (change.kind) {
    case 'move':
      return device.profile === change.profileId ? undefined : { ...device, profile: change.profileId };
    case 'rename':
      return (meta?.custom_name ?? '') === change.name
        ? undefined
        : { meta: { ...meta, custom_name: change.name } };
    case 'visit':
      return isNewDevice(device) ? { meta: { ...meta, visited: true } } : undefined;
  }
}
