import { expect } from 'vitest';
import { createProfile, deleteProfile, updateProfile, updateSettings } from '@/api/calls';
import type { ProfilePatch } from '@/generated/types';
import { STATES } from '../../../contracts/provider-states';
import { anySuccess, signedIn, type Interaction } from './contract';
import { FILTERING, NAMED_PROFILE, PROFILE_ID, profilePath } from './samples';

const NEW_PROFILE = { profile_name: 'Little one', timezone: 'Europe/Berlin' };
const ZONE = { timezone: 'America/New_York' };

const withProfile: Interaction['given'] = [signedIn, [STATES.profileExists, NAMED_PROFILE]];

function change(scenario: string, body: ProfilePatch): Interaction {
  return {
    operation: 'updateProfile',
    scenario,
    given: withProfile,
    request: { method: 'PATCH', path: profilePath('/api/profiles'), body },
    response: anySuccess,
    drive: (api) => expect(updateProfile(api, PROFILE_ID, body)).resolves.toBeUndefined(),
  };
}

export const profileWriteInteractions: Interaction[] = [
  change('the master switches', { filter_content: false, filter_security: true }),
  change('lists, schedules and meta', FILTERING),
  change('a new name', { profile_name: 'Student' }),
  {
    operation: 'updateSettings',
    scenario: 'a new time zone',
    given: withProfile,
    request: { method: 'PATCH', path: profilePath('/api/settings'), body: ZONE },
    response: anySuccess,
    drive: (api) => expect(updateSettings(api, PROFILE_ID, ZONE)).resolves.toBeUndefined(),
  },
  {
    operation: 'createProfile',
    scenario: 'below the limit',
    given: [signedIn],
    request: { method: 'POST', path: '/api/profiles', body: NEW_PROFILE },
    response: anySuccess,
    drive: (api) => expect(createProfile(api, NEW_PROFILE)).resolves.toBeUndefined(),
  },
  {
    operation: 'createProfile',
    scenario: 'at the limit',
    given: [signedIn, [STATES.limitReached]],
    request: { method: 'POST', path: '/api/profiles', body: NEW_PROFILE },
    response: { status: 409 },
    drive: (api) => expect(createProfile(api, NEW_PROFILE)).rejects.toMatchObject({ status: 409 }),
  },
  {
    operation: 'deleteProfile',
    scenario: 'a profile',
    given: withProfile,
    request: { method: 'DELETE', path: profilePath('/api/profiles') },
    response: anySuccess,
    drive: (api) => expect(deleteProfile(api, PROFILE_ID)).resolves.toBeUndefined(),
  },
];
