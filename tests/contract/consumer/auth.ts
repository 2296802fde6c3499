import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import { completeLogin, getInfo, logout, startLogin } from '@/api/calls';
import { STATES } from '../../../contracts/provider-states';
import { anySuccess, signedIn, type Interaction } from './contract';

const PROVIDER_URL = 'https://id.example.com/authorize?client_id=porchlight';
const CALLBACK = { code: 'Zk3vQm81', state: 't7Hq2LpX', iss: 'https://id.example.com' };

export const authInteractions: Interaction[] = [
  {
    operation: 'startLogin',
    scenario: 'where to sign in',
    given: [],
    request: { method: 'GET', path: '/api/auth/login' },
    response: { status: 200, body: { url: Matchers.string(PROVIDER_URL) } },
    drive: async (api) => expect(await startLogin(api)).toBe(PROVIDER_URL),
  },
  {
    operation: 'completeLogin',
    scenario: "the provider's query string",
    given: [[STATES.signInApproved]],
    request: {
      method: 'GET',
      path: '/api/auth/callback',
      query: Object.fromEntries(
        Object.entries(CALLBACK).map(([name, value]) => [
          name,
          Matchers.fromProviderState(`\${${name}}`, value),
        ]),
      ),
    },
    response: anySuccess,
    drive: (api) => expect(completeLogin(api, `?${new URLSearchParams(CALLBACK)}`)).resolves.toBeUndefined(),
  },
  {
    operation: 'logout',
    scenario: 'a session',
    given: [signedIn],
    request: { method: 'POST', path: '/api/auth/logout' },
    response: anySuccess,
    drive: (api) => expect(logout(api)).resolves.toBeUndefined(),
  },
  {
    operation: 'getInfo',
    scenario: 'no session',
    given: [],
    request: { method: 'GET', path: '/api/info' },
    response: { status: Matchers.matchStatus(403, [401, 403]) },
    async drive(api, onSignedOut) {
      await expect(getInfo(api)).rejects.toMatchObject({ status: 403 });
      expect(onSignedOut).toHaveBeenCalledOnce();
    },
  },
];
