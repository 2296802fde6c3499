import { withJson } from '../kit/account';
import { expectStatus, type Answer } from '../kit/http';
import { Skip } from '../kit/results';
import { expectFields, type Check } from './check';
import { NEW_PROFILE } from './profiles';

type Call = [operation: Check['operation'], method: string, path: string];

const READS: Call[] = [
  ['listSettings', 'GET', '/api/settings'],
  ['listProfiles', 'GET', '/api/profiles'],
  ['getProfile', 'GET', '/api/settings/{id}'],
  ['listDevices', 'GET', '/api/devices'],
  ['listFilterEvents', 'GET', '/api/reports/filter-events?filter_type=malware&from=1799020800&to=1799107200'],
];

const WRITES: Call[] = [
  ['createProfile', 'POST', '/api/profiles'],
  ['updateProfile', 'PATCH', '/api/profiles/{id}'],
  ['updateSettings', 'PATCH', '/api/settings/{id}'],
  ['deleteProfile', 'DELETE', '/api/profiles/{id}'],
];

const BODIES: Partial<Record<Check['operation'], object>> = {
  createProfile: { profile_name: 'Should be refused' },
  updateProfile: { profile_name: 'Should be refused' },
  updateSettings: { timezone: 'Pacific/Auckland' },
};

const FLAWS = { 'no session': undefined, 'no XSRF header': null, 'a wrong XSRF header': 'not-the-token' };

function expectRefusal(answer: Answer, flaw: string): void {
  expectStatus(answer, [401, 403].includes(answer.status), `401 or 403 with ${flaw}`);
}

function refusal([operation, method, path]: Call, flaw: keyof typeof FLAWS): Check {
  return {
    operation,
    scenario: `a call with ${flaw} is refused`,
    async run(scene): Promise<void> {
      const { account } = scene;
      const xsrfToken = FLAWS[flaw];
      if (xsrfToken !== undefined && !account.session.hasCookies) {
        throw new Skip('XSRF concerns only a session in a cookie.');
      }
      const id = path.includes('{id}') ? await account.addProfile(NEW_PROFILE) : undefined;
      if (method === 'POST') await account.requireRoom();
      const summary = async (): Promise<object[]> =>
        (await account.info()).settings
          .map(({ profile, profile_name, timezone }) => ({ profile, profile_name, timezone }))
          .sort((a, b) => a.profile - b.profile);
      const before = await summary();

      const sender = flaw === 'no session' ? scene.stranger() : account;
      const body = BODIES[operation];
      const answer = await sender.send(method, path.replace('{id}', String(id)), {
        ...(body && withJson(body)),
        xsrfToken,
      });
      expectRefusal(answer, flaw);
      expectFields(
        `${answer.call} with ${flaw}, then GET /api/info`,
        '$.data.settings',
        before,
        await summary(),
      );
    },
  };
}

export const ACCESS_CHECKS: Check[] = [
  ...[...READS, ...WRITES].map((call) => refusal(call, 'no session')),
  ...WRITES.flatMap((call) => [refusal(call, 'no XSRF header'), refusal(call, 'a wrong XSRF header')]),
];
