import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import { forgetDevice } from '@/api/resolver-calls';
import { STATES } from '../../../contracts/provider-states';
import { anySuccess, defineContract, signedIn } from './contract';
import { DEVICE } from './samples';

defineContract('device-presence', [
  {
    operation: 'forgetDevice',
    scenario: 'a device',
    given: [signedIn, [STATES.deviceExists, DEVICE]],
    request: {
      method: 'DELETE',
      path: Matchers.fromProviderState(
        '/api/devices/${encodedDeviceId}',
        `/api/devices/${encodeURIComponent(DEVICE.deviceid)}`,
      ),
    },
    response: anySuccess,
    drive: (api) => expect(forgetDevice(api, DEVICE.deviceid)).resolves.toBeUndefined(),
  },
]);
