import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import { getProfile, updateProfile, updateSettings } from '@/api/calls';
import { STATES } from '../../../contracts/provider-states';
import { anySuccess, defineContract, signedIn, type Interaction } from './contract';
import { NAMED_PROFILE, PROFILE_ID, profilePath } from './samples';

const ETAG = '"12"';

const withProfile: Interaction['given'] = [signedIn, [STATES.profileExists, NAMED_PROFILE]];

function conditionalWrites(operation, prefix, write, body): Interaction[] {
  const headers = { 'If-Match': Matchers.fromProviderState('${etag}', ETAG) };
  const request = { method: 'PATCH', path: profilePath(prefix), headers, body };
  const send = (api) => write(api, PROFILE_ID, body, { ifMatch: ETAG });
  return [
    {
      operation,
      scenario: 'a write built on the latest read',
      given: withProfile,
      request,
      response: anySuccess,
      drive: (api) => expect(send(api)).resolves.toBeUndefined(),
    },
    {
      operation,
      scenario: 'a write built on a stale read',
      given: [...withProfile, [STATES.profileChanged]],
      request,
      response: { status: 412 },
      drive: (api) => expect(send(api)).rejects.toMatchObject({ status: 412 }),
    },
  ];
}

defineContract('conditional-writes', [
  {
    operation: 'getProfile',
    scenario: 'the ETag',
    given: withProfile,
    request: { method: 'GET', path: profilePath('/api/settings') },
    response: {
      status: 200,
      headers: { ETag: Matchers.like(ETAG) },
      body: { data: { profile: Matchers.integer(PROFILE_ID) } },
    },
    drive: async (api) => expect((await getProfile(api, PROFILE_ID)).etag).toBe(ETAG),
  },
  ...conditionalWrites('updateProfile', '/api/profiles', updateProfile, { filter_security: false }),
  ...conditionalWrites('updateSettings', '/api/settings', updateSettings, { timezone: 'America/New_York' }),
]);
