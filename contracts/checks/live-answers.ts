import { zProfileListAnswer, zReport } from '@/generated/validators';
import { Mismatch } from '../kit/results';
import type { Check } from './check';

const WEEK_SECONDS = 7 * 24 * 60 * 60;
const scenario = "the account's own data passes the console's validator";

/** These only read, so they run on any account, with no state endpoint. */
export const LIVE_ANSWER_CHECKS: Check[] = [
  { operation: 'getInfo', scenario, run: ({ account }) => account.info() },
  {
    operation: 'listSettings',
    scenario,
    run: ({ account }) => account.read('/api/settings', zProfileListAnswer),
  },
  { operation: 'listDevices', scenario, run: ({ account }) => account.devices() },
  {
    operation: 'getProfile',
    scenario,
    async run({ account }): Promise<void> {
      const ids = await account.profileIds();
      if (ids.length === 0) {
        throw new Mismatch('GET /api/info', [
          { field: '$.data.settings', expected: 'the default profile', actual: '[]' },
        ]);
      }
      for (const id of ids) await account.profile(id);
    },
  },
  {
    operation: 'listFilterEvents',
    scenario,
    async run({ account }): Promise<void> {
      const to = Math.floor(Date.now() / 1000);
      for (const type of ['malware', 'phishing', 'botnet']) {
        await account.read(
          `/api/reports/filter-events?filter_type=${type}&from=${to - WEEK_SECONDS}&to=${to}`,
          zReport,
        );
      }
    },
  },
];
