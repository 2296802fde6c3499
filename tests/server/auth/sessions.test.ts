import { expect, test } from 'vitest';
import { DEMO_ACCOUNT } from '../../../server/auth/accounts';
import { advanceClock, MINUTE, PARENT, startHousehold } from './household';

const DAY = 24 * 60 * MINUTE;
const DEMO = { email: DEMO_ACCOUNT.email, password: DEMO_ACCOUNT.password };

test('a session survives a restart and ends after 30 days', async () => {
  const household = await startHousehold();
  const visitor = await household.enrol();
  await household.restart();
  advanceClock(30 * DAY - MINUTE);
  expect(await visitor.isSignedIn()).toBe(true);
  advanceClock(2 * MINUTE);
  expect(await visitor.isSignedIn()).toBe(false);
});

test('logout ends that session on the server, and no other', async () => {
  const household = await startHousehold();
  const phone = await household.enrol();
  const tablet = household.visitor();
  await tablet.signIn(PARENT);
  const copy = tablet.clone();
  expect((await tablet.logout()).status).toBe(200);
  expect([tablet.cookie('porchlight_session'), tablet.cookie('XSRF-TOKEN')]).toEqual([undefined, undefined]);
  expect([await copy.isSignedIn(), await phone.isSignedIn()]).toEqual([false, true]);
});

test("a write needs its own session's XSRF token, whatever the cookie says", async () => {
  const household = await startHousehold();
  const visitor = await household.enrol();
  visitor.cookies.get('XSRF-TOKEN /')!.value = 'planted';
  expect((await visitor.logout()).status).toBe(403);
  expect((await visitor.send('/api/auth/logout', { method: 'POST' })).status).toBe(403);
  expect(await visitor.isSignedIn()).toBe(true);
});

test('a console that is told to sign in again is really signed out, and no other page can do that', async () => {
  const household = await startHousehold();
  const visitor = await household.enrol();
  const logOutFrom = (origin: string) =>
    visitor.send('/api/auth/logout', { method: 'POST', headers: { origin, 'x-xsrf-token': 'overwritten' } });
  expect([(await logOutFrom('http://127.0.0.1:1')).status, await visitor.isSignedIn()]).toEqual([403, true]);
  expect([(await logOutFrom(household.url)).status, await visitor.isSignedIn()]).toEqual([403, false]);
});

test('the database holds no password, session token or invite token', async () => {
  const household = await startHousehold();
  const visitor = await household.enrol();
  const inviteToken = household.invite().split('/').at(-1)!;
  const stored = household.db().serialize().toString('latin1');
  expect(stored).toContain('scrypt$32768$8$3$');
  for (const secret of [PARENT.password, visitor.cookie('porchlight_session')!, inviteToken]) {
    expect(stored.includes(secret)).toBe(false);
  }
});

test("the demo's password and sessions work only in a demo", async () => {
  const household = await startHousehold({ provider: { kind: 'embedded', demo: true } });
  await household.enrol();
  const visitor = household.visitor();
  expect((await visitor.signIn(DEMO)).status).toBe(200);
  await household.restart();
  expect(await visitor.isSignedIn()).toBe(true);

  await household.restart({ provider: { kind: 'embedded', demo: false } });
  expect(await visitor.isSignedIn()).toBe(false);
  const page = await visitor.submit(DEMO);
  expect(page.status).toBe(422);
  expect(page.body).not.toContain(DEMO.password);
});
