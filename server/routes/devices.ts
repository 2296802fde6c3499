import type { Device, DevicePatch } from '@/generated/types';
import { deleteDevice, findDevice, listDevices, saveDevice } from '../db/devices';
import type { Database } from '../db/open';
import { hasProfile } from '../db/profiles';
import type { Handlers } from '../http/handlers';
import { Refusal } from '../refusal';

export function deviceHandlers(db: Database): Handlers<'listDevices' | 'updateDevice' | 'forgetDevice'> {
  const changeDevice = db.transaction((id: string, { profile, meta }: DevicePatch): Device => {
    const current = findDevice(db, id);
    if (!current) throw new Refusal(404, 'Unknown device');
    if (profile !== undefined && !hasProfile(db, profile)) throw new Refusal(422, 'Unknown profile');
    const device = { ...current, profile: profile ?? current.profile, meta: { ...current.meta, ...meta } };
    saveDevice(db, device);
    return device;
  });

  return {
    listDevices: () => ({ success: true, data: { devices: listDevices(db) } }),
    updateDevice: ({ params, body }) => ({
      success: true,
      data: changeDevice.immediate(params.deviceid, body),
    }),
    forgetDevice: ({ params }) => {
      if (!deleteDevice(db, params.deviceid)) throw new Refusal(404, 'Unknown device');
      return { success: true };
    },
  };
}
