import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import { cancelOverride, listOverrides, putOverride } from '@/api/override-calls';
import { STATES } from '../../../contracts/provider-states';
import { anySuccess, defineContract, signedIn } from './contract';
import { NAMED_PROFILE, PROFILE_ID } from './samples';

const { fromProviderState, integer, string } = Matchers;
const SITE = { kind: 'allow-site', target: 'games.example' };
const UNTIL = 1799100000;
const given = [signedIn, [STATES.profileExists, NAMED_PROFILE], [STATES.overrideRunning, SITE]];
const profile = fromProviderState('${profileId}', PROFILE_ID);

defineContract('overrides', [
  {
    operation: 'listOverrides',
    scenario: 'a site allowed for a while',
    given,
    request: { method: 'GET', path: '/api/overrides' },
    response: {
      status: 200,
      body: {
        overrides: [
          {
            ...SITE,
            id: string('a1'),
            profile: integer(PROFILE_ID),
            until: integer(UNTIL),
            created_at: integer(UNTIL - 3600),
          },
        ],
      },
    },
    drive: async (api) => expect(await listOverrides(api)).toMatchObject([{ ...SITE, until: UNTIL }]),
  },
  {
    operation: 'putOverride',
    scenario: 'internet off',
    given,
    request: {
      method: 'PUT',
      path: '/api/overrides/5f1c09ab77e2d340',
      body: { profile, kind: 'internet-off', until: fromProviderState('${until}', UNTIL) },
    },
    response: anySuccess,
    drive: (api) =>
      expect(
        putOverride(api, '5f1c09ab77e2d340', { profile: PROFILE_ID, kind: 'internet-off', until: UNTIL }),
      ).resolves.toBeUndefined(),
  },
  {
    operation: 'cancelOverride',
    scenario: 'a running one',
    given,
    request: {
      method: 'DELETE',
      path: fromProviderState('/api/overrides/${overrideId}', '/api/overrides/a1'),
    },
    response: anySuccess,
    drive: (api) => expect(cancelOverride(api, 'a1')).resolves.toBeUndefined(),
  },
]);
