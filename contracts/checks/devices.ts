import type { Device } from '@/generated/types';
import type { Account } from '../kit/account';
import { Mismatch, Skip } from '../kit/results';
import type { Scene } from '../kit/scene';
import { STATES } from '../provider-states';
import { expectFields, type Check } from './check';
import { NEW_PROFILE } from './profiles';

const DEVICE = { deviceid: '02:00:5e:10:00:02', name: 'laptop', meta: { custom_name: 'Contract check' } };

const pathOf = ({ deviceid }: Device): string => `/api/devices/${encodeURIComponent(deviceid)}`;

async function findDevice(account: Account, id: unknown): Promise<Device> {
  const device = (await account.devices()).find(({ deviceid }) => deviceid === id);
  if (device) return device;
  throw new Mismatch('GET /api/devices', [
    { field: '$.data.devices', expected: `the device ${String(id)}`, actual: 'a list without it' },
  ]);
}

async function newDevice(scene: Scene): Promise<Device> {
  await scene.given(STATES.deviceExists, DEVICE);
  return findDevice(scene.account, scene.values['deviceId']);
}

/** No core call adds a device, so without a state endpoint one is borrowed and put back. */
async function deviceToMove(scene: Scene): Promise<Device> {
  if (scene.options.stateUrl) return newDevice(scene);
  const device = (await scene.account.devices()).find(({ profile }) => profile != null);
  if (!device) throw new Skip('It needs a device in the account, or --state-url.');
  scene.onClose(() => scene.account.succeed('PATCH', pathOf(device), device));
  return device;
}

async function defaultProfileOf({ account, options }: Scene): Promise<number> {
  const ids = await account.profileIds();
  const id = options.defaultProfile ?? (ids.length === 1 ? ids[0] : ids.find((one) => one === 0));
  if (id === undefined) throw new Skip('It needs --default-profile.');
  return id;
}

async function expectDevice(account: Account, after: string, expected: Device): Promise<void> {
  const actual = await findDevice(account, expected.deviceid);
  expectFields(`${after}, then GET /api/devices`, `$.data.devices[${expected.deviceid}]`, expected, actual);
}

async function moveToNewProfile(account: Account, device: Device): Promise<number> {
  const profile = await account.addProfile(NEW_PROFILE);
  await account.succeed('PATCH', pathOf(device), { ...device, profile });
  const { deviceid, meta } = device;
  await expectDevice(account, `PATCH ${pathOf(device)}`, { deviceid, profile, ...(meta && { meta }) });
  return profile;
}

export const DEVICE_CHECKS: Check[] = [
  {
    operation: 'updateDevice',
    scenario: 'a moved device keeps its meta',
    run: async (scene) => moveToNewProfile(scene.account, await deviceToMove(scene)),
  },
  {
    operation: 'updateDevice',
    scenario: 'unknown meta keys survive, and the device stays in its profile',
    async run(scene): Promise<void> {
      // Never a borrowed one: on a backend that merges, a key cannot be taken out again.
      const device = await newDevice(scene);
      const profile = await moveToNewProfile(scene.account, device);
      const meta = { ...device.meta, custom_name: 'Renamed', contract_check: { kept: true } };
      await scene.account.succeed('PATCH', pathOf(device), { meta });
      await expectDevice(scene.account, `PATCH ${pathOf(device)}`, {
        deviceid: device.deviceid,
        profile,
        meta,
      });
    },
  },
  {
    operation: 'deleteProfile',
    scenario: "a deleted profile's devices move to the default profile",
    async run(scene): Promise<void> {
      const profile = await defaultProfileOf(scene);
      const device = await deviceToMove(scene);
      const path = `/api/profiles/${await moveToNewProfile(scene.account, device)}`;
      await scene.account.succeed('DELETE', path);
      await expectDevice(scene.account, `DELETE ${path}`, { deviceid: device.deviceid, profile });
    },
  },
];
