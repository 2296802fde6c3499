import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import { getInfo, getProfile, listProfiles, listSettings } from '@/api/calls';
import { STATES } from '../../../contracts/provider-states';
import { anySuccess, signedIn, type Interaction } from './contract';
import { FULL_PROFILE, PROFILE_ID, profilePath } from './samples';

const { arrayContaining, eachLike, integer } = Matchers;

const stored = { profile: integer(PROFILE_ID), ...FULL_PROFILE };
const read = { profile: PROFILE_ID, ...FULL_PROFILE };

export const profileReadInteractions: Interaction[] = [
  {
    operation: 'getInfo',
    scenario: 'the profiles',
    given: [signedIn, [STATES.profileExists, FULL_PROFILE]],
    request: { method: 'GET', path: '/api/info' },
    // The default profile is in the list too, and need have nothing but its id.
    response: { status: 200, body: { data: { settings: arrayContaining(stored) } } },
    drive: async (api) => expect((await getInfo(api)).settings).toEqual([read]),
  },
  {
    operation: 'getInfo',
    scenario: 'the profile limit',
    given: [signedIn, [STATES.limitReached]],
    request: { method: 'GET', path: '/api/info' },
    response: {
      status: 200,
      body: { data: { settings: eachLike({ profile: integer(0) }), profile_limit: integer(0) } },
    },
    drive: async (api) =>
      expect(await getInfo(api)).toEqual({ settings: [{ profile: 0 }], profile_limit: 0 }),
  },
  {
    operation: 'listSettings',
    scenario: 'the profiles',
    given: [signedIn, [STATES.profileExists, FULL_PROFILE]],
    request: { method: 'GET', path: '/api/settings' },
    response: { status: 200, body: { data: arrayContaining(stored) } },
    drive: async (api) => expect(await listSettings(api)).toEqual([read]),
  },
  {
    operation: 'listProfiles',
    scenario: 'any success',
    given: [signedIn],
    request: { method: 'GET', path: '/api/profiles' },
    response: anySuccess,
    drive: (api) => expect(listProfiles(api)).resolves.toBeUndefined(),
  },
  {
    operation: 'getProfile',
    scenario: 'every field',
    given: [signedIn, [STATES.profileExists, FULL_PROFILE]],
    request: { method: 'GET', path: profilePath('/api/settings') },
    response: { status: 200, body: { data: stored } },
    drive: async (api) => expect((await getProfile(api, PROFILE_ID)).profile).toEqual(read),
  },
  {
    operation: 'getProfile',
    scenario: 'a deleted profile',
    given: [signedIn, [STATES.profileDeleted]],
    request: { method: 'GET', path: profilePath('/api/settings') },
    response: { status: 404 },
    drive: (api) => expect(getProfile(api, PROFILE_ID)).rejects.toMatchObject({ status: 404 }),
  },
];
