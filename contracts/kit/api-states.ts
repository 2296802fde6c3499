import type { NewProfile } from '@/generated/types';
import { STATES } from '../provider-states';
import type { Account } from './account';

export type Values = Record<string, unknown>;

type SetUp = (account: Account, parameters: Values, earlier: Values) => Promise<Values | void>;

/** The states that core calls can set up by themselves, for a backend with no state endpoint. */
export const API_STATES: Record<string, SetUp> = {
  async [STATES.profileExists](account, fields) {
    const profileId = await account.addProfile(fields as NewProfile);
    const { headers } = await account.succeed('GET', `/api/settings/${profileId}`);
    return { profileId, etag: headers.get('etag') ?? '' };
  },
  async [STATES.profileDeleted](account) {
    const profileId = await account.addProfile({ profile_name: 'Contract check' });
    await account.succeed('DELETE', `/api/profiles/${profileId}`);
    return { profileId };
  },
  async [STATES.profileChanged](account, _parameters, { profileId }) {
    await account.succeed('PATCH', `/api/profiles/${String(profileId)}`, {
      profile_name: 'Changed meanwhile',
    });
  },
  [STATES.limitReached]: (account) => account.fillToLimit(),
};
