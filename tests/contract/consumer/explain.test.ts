import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import { explainDomain } from '@/api/explain-calls';
import { STATES } from '../../../contracts/provider-states';
import { defineContract, signedIn } from './contract';
import { NAMED_PROFILE, PROFILE_ID } from './samples';

const SETTINGS = { ...NAMED_PROFILE, filter_content: true, blacklist_domains: ['games.example'] };
const path = Matchers.fromProviderState(
  '/api/profiles/${profileId}/explain',
  `/api/profiles/${PROFILE_ID}/explain`,
);
const BLOCKED = {
  domain: 'www.games.example',
  verdict: 'block',
  reason: 'block-list',
  match: 'games.example',
  if_allowed: { verdict: 'allow', reason: 'allow-list' },
};

defineContract('explain', [
  {
    operation: 'explainDomain',
    scenario: 'a name under an entry of the Block List',
    given: [signedIn, [STATES.profileExists, SETTINGS]],
    request: { method: 'GET', path, query: { domain: BLOCKED.domain } },
    response: { status: 200, body: BLOCKED },
    drive: async (api) => expect(await explainDomain(api, PROFILE_ID, BLOCKED.domain)).toEqual(BLOCKED),
  },
]);
