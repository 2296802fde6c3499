import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import { listDevices, updateDevice } from '@/api/calls';
import { STATES } from '../../../contracts/provider-states';
import { anySuccess, signedIn, type Interaction } from './contract';
import { DEVICE, NAMED_PROFILE, PROFILE_ID } from './samples';

const { eachLike, fromProviderState } = Matchers;

const AWKWARD_ID = 'living room/tv:1.local';
const RENAME = { meta: { custom_name: 'Big screen', visited: true } };

export const deviceInteractions: Interaction[] = [
  {
    operation: 'listDevices',
    scenario: 'a device',
    given: [signedIn, [STATES.deviceExists, DEVICE]],
    request: { method: 'GET', path: '/api/devices' },
    response: { status: 200, body: { data: { devices: eachLike({ ...DEVICE, profile: 0 }) } } },
    drive: async (api) => expect(await listDevices(api)).toEqual([{ ...DEVICE, profile: 0 }]),
  },
  {
    operation: 'updateDevice',
    scenario: 'a new name, for an id that needs encoding',
    given: [signedIn, [STATES.deviceExists, { deviceid: AWKWARD_ID }]],
    request: {
      method: 'PATCH',
      path: fromProviderState('/api/devices/${encodedDeviceId}', '/api/devices/living%20room%2Ftv%3A1.local'),
      body: RENAME,
    },
    response: anySuccess,
    drive: (api) => expect(updateDevice(api, AWKWARD_ID, RENAME)).resolves.toBeUndefined(),
  },
  {
    operation: 'updateDevice',
    scenario: 'a move, which sends the whole device',
    given: [signedIn, [STATES.profileExists, NAMED_PROFILE], [STATES.deviceExists, DEVICE]],
    request: {
      method: 'PATCH',
      path: fromProviderState('/api/devices/${encodedDeviceId}', '/api/devices/02%3A00%3A5e%3A10%3A00%3A01'),
      body: {
        ...DEVICE,
        deviceid: fromProviderState('${deviceId}', DEVICE.deviceid),
        profile: fromProviderState('${profileId}', PROFILE_ID),
      },
    },
    response: anySuccess,
    async drive(api) {
      const moved = { ...DEVICE, profile: PROFILE_ID };
      await expect(updateDevice(api, DEVICE.deviceid, moved)).resolves.toBeUndefined();
    },
  },
];
