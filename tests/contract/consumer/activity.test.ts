import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import { clearActivity, listActivity, setRecording } from '@/api/activity-calls';
import { STATES } from '../../../contracts/provider-states';
import { anySuccess, defineContract, signedIn } from './contract';
import { DEVICE } from './samples';

const { fromProviderState, integer } = Matchers;

const path = '/api/activity';
const NAME = 'www.games.example';
const WHY = { reason: 'block-list', match: 'games.example' };
const CAUSE = { ...WHY, names: [NAME], device_ids: [DEVICE.deviceid], count: 1 };
const PAGE = { page: 1, pages: 1, recording: true };

defineContract('activity', [
  {
    operation: 'listActivity',
    scenario: 'a blocked site',
    given: [
      signedIn,
      [STATES.profileExists, { profile_name: 'Child' }],
      [STATES.deviceExists, DEVICE],
      [STATES.siteBlocked, { name: NAME, ...WHY }],
    ],
    request: {
      method: 'GET',
      path,
      query: { device: fromProviderState('${deviceId}', DEVICE.deviceid), search: 'games', page: '1' },
    },
    response: {
      status: 200,
      body: {
        ...PAGE,
        kept_days: integer(30),
        items: [
          {
            profile: integer(1),
            site: 'games.example',
            causes: [{ ...CAUSE, last_at: integer(1799020800) }],
          },
        ],
      },
    },
    async drive(api) {
      const { items } = await listActivity(api, { device: DEVICE.deviceid, search: 'games', page: 1 });
      expect(items).toMatchObject([{ site: 'games.example', causes: [CAUSE] }]);
    },
  },
  {
    operation: 'updateActivity',
    scenario: 'switching off',
    given: [signedIn],
    request: { method: 'PATCH', path, body: { recording: false } },
    response: anySuccess,
    drive: (api) => expect(setRecording(api, false)).resolves.toBeUndefined(),
  },
  {
    operation: 'clearActivity',
    scenario: 'the whole record',
    given: [signedIn],
    request: { method: 'DELETE', path },
    response: anySuccess,
    drive: (api) => expect(clearActivity(api)).resolves.toBeUndefined(),
  },
]);
