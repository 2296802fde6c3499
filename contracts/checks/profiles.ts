import { MAIN_CATEGORY_LIST, SCHEDULE_NAMES } from '@/domain/names';
import type { NewProfile, ProfilePatch, SettingsPatch } from '@/generated/types';
import { withJson, type Account } from '../kit/account';
import { expectStatus } from '../kit/http';
import { expectFields, type Check } from './check';

export const NEW_PROFILE = { profile_name: 'Contract check' };

// In no order that sorting by day, time or id would keep.
const BEDTIME = {
  schedules: {
    [SCHEDULE_NAMES.bedtime]: {
      rules: [
        { days: [4, 6], start_time: 79200, end_time: 86400, active: true },
        { days: [0, 5], start_time: 1, end_time: 27000, active: true },
        { days: [2], start_time: 46800, end_time: 50400, active: true },
        { days: [0, 1, 2, 3, 4, 5, 6], active: false },
      ],
    },
  },
  meta: {
    schedules: {
      [SCHEDULE_NAMES.bedtime]: {
        ids: ['n', 'c', 'f'],
        pairs: { n: { id: 'n', items: ['n', 'c'] }, f: { id: 'f', items: ['f'] } },
      },
    },
  },
} satisfies ProfilePatch;

const FILLED = {
  ...NEW_PROFILE,
  ...BEDTIME,
  filter_content: true,
  filter_security: true,
  settings_preset: 'custom',
  named_category_lists: { [MAIN_CATEGORY_LIST]: ['protect-category-gambling'] },
  whitelist_domains: ['school.example'],
  blacklist_domains: ['chat.example', 'games.example'],
} satisfies NewProfile;

/** Sends each field whole, as the console does, so it holds whether a backend merges or replaces. */
async function writeAndReadBack(
  account: Account,
  id: number,
  patch: SettingsPatch,
  kept: object = {},
): Promise<void> {
  const path = `/api/${patch.timezone ? 'settings' : 'profiles'}/${id}`;
  const { meta } = await account.profile(id);
  await account.succeed('PATCH', path, { ...patch, ...(patch.meta && { meta: { ...meta, ...patch.meta } }) });
  const call = `PATCH ${path}, then GET /api/settings/${id}`;
  expectFields(call, '$.data', { ...kept, ...patch }, await account.profile(id));
}

const roundTrip = (scenario: string, patch: ProfilePatch): Check => ({
  operation: 'updateProfile',
  scenario,
  run: async ({ account }) => writeAndReadBack(account, await account.addProfile(NEW_PROFILE), patch),
});

const changeFilled = (operation: Check['operation'], scenario: string, patch: SettingsPatch): Check => ({
  operation,
  scenario,
  run: async ({ account }) => writeAndReadBack(account, await account.addProfile(FILLED), patch, FILLED),
});

export const PROFILE_CHECKS: Check[] = [
  changeFilled('updateProfile', 'a PATCH leaves other fields alone', { filter_security: false }),
  changeFilled('updateSettings', 'a new time zone leaves other fields alone', {
    timezone: 'Pacific/Auckland',
  }),
  changeFilled('updateProfile', 'a list can shrink and be emptied', {
    whitelist_domains: [],
    blacklist_domains: ['games.example'],
    named_category_lists: { [MAIN_CATEGORY_LIST]: [] },
  }),
  roundTrip('unknown meta keys survive', { meta: { contract_check: { nested: [1, 'two', { on: false }] } } }),
  roundTrip('rule order and overnight pairs round-trip', BEDTIME),
  roundTrip('a name keeps its characters', { profile_name: `Zoë's <b> & 子 🦊` }),
  {
    operation: 'updateProfile',
    scenario: 'a PATCH leaves other profiles alone',
    async run({ account }): Promise<void> {
      const other = await account.addProfile(FILLED);
      const id = await account.addProfile({ profile_name: 'Contract check 2' });
      await writeAndReadBack(account, id, { whitelist_domains: ['library.example'] });
      const call = `PATCH /api/profiles/${id}, then GET /api/settings/${other}`;
      expectFields(call, '$.data', FILLED, await account.profile(other));
    },
  },
  {
    operation: 'deleteProfile',
    scenario: 'a deleted profile is gone',
    async run({ account }): Promise<void> {
      const id = await account.addProfile(NEW_PROFILE);
      await account.succeed('DELETE', `/api/profiles/${id}`);
      const listed = (await account.info()).settings.find(({ profile }) => profile === id);
      const call = `DELETE /api/profiles/${id}, then GET /api/info`;
      expectFields(call, `$.data.settings[profile=${id}]`, undefined, listed);
    },
  },
  {
    operation: 'createProfile',
    scenario: 'the profile limit holds',
    async run({ account }): Promise<void> {
      await account.fillToLimit();
      const { length } = await account.profileIds();
      const answer = await account.send('POST', '/api/profiles', withJson(NEW_PROFILE));
      const isRefusal = answer.status >= 400 && answer.status < 500 && ![401, 403].includes(answer.status);
      expectStatus(answer, isRefusal, 'a 4xx other than 401 and 403 past profile_limit');
      const call = 'POST /api/profiles past profile_limit, then GET /api/info';
      expectFields(call, '$.data.settings.length', length, (await account.profileIds()).length);
    },
  },
];
