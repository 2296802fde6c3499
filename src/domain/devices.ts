import type { Device, Profile } from '@/generated/types';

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
