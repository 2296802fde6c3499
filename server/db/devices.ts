import type { Device, DeviceMeta } from '@/generated/types';
import type { Database } from './open';
import { DEFAULT_PROFILE_ID } from './profiles';

interface DeviceRow {
  id: string;
  profile_id: number;
  name: string | null;
  name_auto: string | null;
  meta: string;
}

function fromRow({ id, profile_id, name, name_auto, meta }: DeviceRow): Device {
  return { deviceid: id, profile: profile_id, name, name_auto, meta: JSON.parse(meta) as DeviceMeta };
}

export function listDevices(db: Database): Device[] {
  return db.prepare<[], DeviceRow>('SELECT * FROM devices ORDER BY rowid').all().map(fromRow);
}

export function findDevice(db: Database, id: string): Device | undefined {
  const row = db.prepare<[string], DeviceRow>('SELECT * FROM devices WHERE id = ?').get(id);
  return row && fromRow(row);
}

/** Adds the device, or replaces the one with its id. */
export function saveDevice(db: Database, device: Device): void {
  db.prepare<DeviceRow>(
    `INSERT INTO devices (id, profile_id, name, name_auto, meta)
     VALUES (:id, :profile_id, :name, :name_auto, :meta)
     ON CONFLICT (id) DO UPDATE
     SET profile_id = :profile_id, name = :name, name_auto = :name_auto, meta = :meta`,
  ).run({
    id: device.deviceid,
    profile_id: device.profile ?? DEFAULT_PROFILE_ID,
    name: device.name ?? null,
    name_auto: device.name_auto ?? null,
    meta: JSON.stringify(device.meta ?? {}),
  });
}
