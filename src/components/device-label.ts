import { t } from '@lingui/core/macro';
import { deviceName } from '@/domain/devices';
import type { Device } from '@/generated/types';

export function deviceLabel(device: Device): string {
  return deviceName(device) ?? t`Unnamed device`;
}
