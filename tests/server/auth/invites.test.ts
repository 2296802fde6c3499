import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { spawnCli } from '../../support/cli';
import { advanceClock, MINUTE, PARENT, startHousehold } from './household';

const SECOND = { email: 'second@example.com', password: 'another long phrase' };

test('before the first account, the sign-in page points to the printed link', async () => {
  const visitor = (await startHousehold()).visitor();
  const page = await visitor.submit(PARENT);
  expect(page.body).toContain('Porchlight is not set up yet');
  expect(page.body).not.toContain('<form');
});

test('a link can be opened many times and used once, and leads to Home signed in', async () => {
  const household = await startHousehold();
  const [link, visitor] = [household.invite(), household.visitor()];
  for (const method of ['GET', 'HEAD', 'GET'])
    expect((await visitor.send(link, { method })).status).toBe(200);
  expect((await visitor.send(link, { form: PARENT })).headers.location).toBe(`${household.url}/`);
  expect(await visitor.isSignedIn()).toBe(true);
  expect((await visitor.send(link)).status).toBe(410);
  expect((await household.visitor().send(link, { form: SECOND })).status).toBe(410);
});

test('of two people who use a link together, one gets an account', async () => {
  const household = await startHousehold();
  const link = household.invite();
  const answers = await Promise.all([PARENT, SECOND].map((form) => household.visitor().send(link, { form })));
  expect(answers.map(({ status }) => status).sort()).toEqual([303, 410]);
  expect(household.db().prepare('SELECT count(*) FROM accounts').pluck().get()).toBe(1);
});

test('a link that is cut short, 24 hours old or left from an earlier first run is closed', async () => {
  const household = await startHousehold();
  const visitor = household.visitor();
  const leftOver = household.invite();
  await household.enrol();
  const link = household.invite();
  for (const closed of [leftOver, link.slice(0, -1), '/invite/']) {
    expect((await visitor.send(closed, { form: SECOND })).status).toBe(410);
  }
  advanceClock((24 * 60 - 1) * MINUTE);
  expect((await visitor.send(link)).status).toBe(200);
  advanceClock(2 * MINUTE);
  expect((await visitor.send(link)).body).toContain('This link no longer works');
});

test.each([
  [{ email: 'parent' }, 'such as name@example.com'],
  [{ email: `${'a'.repeat(250)}@example.com` }, 'such as name@example.com'],
  [{ password: 'nine char' }, 'needs at least 10 characters'],
  [{ password: 'long '.repeat(52) }, 'at most 256 characters'],
  [{ password: PARENT.email }, 'too easy to guess'],
  [{ password: '1111111111' }, 'too easy to guess'],
])('bad input %# is explained, and keeps the address and the link', async (change, reason) => {
  const household = await startHousehold();
  const [link, form] = [household.invite(), { ...PARENT, ...change }];
  const page = await household.visitor().send(link, { form });
  expect(page.status).toBe(422);
  expect(page.body).toContain(reason);
  expect(page.body).toContain(`value="${form.email}"`);
  expect((await household.visitor().send(link)).status).toBe(200);
});

test('a body that is missing, too large or not a form gets a page', async () => {
  const household = await startHousehold();
  const link = household.invite();
  for (const [options, status] of [
    [{ method: 'POST' }, 422],
    [{ form: { email: 'a'.repeat(20_000) } }, 413],
    [{ form: PARENT, headers: { 'content-type': 'application/json' } }, 415],
  ] as const) {
    const page = await household.visitor().send(link, options);
    expect([page.status, page.headers['content-type']]).toEqual([status, 'text/html; charset=utf-8']);
  }
});

test("a new password ends that account's sessions and sign-ins, and leaves the other parent alone", async () => {
  const household = await startHousehold();
  const [first, second] = [await household.enrol(), await household.enrol(SECOND)];
  const halfWay = household.visitor();
  const callback = await halfWay.submit(PARENT);

  const renewed = { email: 'PARENT@example.com', password: 'a brand new phrase' };
  await household.enrol(renewed);
  expect([await first.isSignedIn(), await second.isSignedIn()]).toEqual([false, true]);
  expect((await halfWay.complete(callback)).status).toBe(422);
  expect((await first.submit(PARENT)).body).toContain('the password is wrong');
  expect((await first.signIn(renewed)).status).toBe(200);
});

test('`porchlight invite` prints a link that the running server takes', async () => {
  const household = await startHousehold({ url: new URL('http://porchlight.test:8123') });
  const cli = spawnCli(['invite', '--data', household.dataDir]);
  const link = await cli.inviteLink();
  expect(await cli.exited).toBe(0);
  expect(link).toMatch(/^http:\/\/porchlight\.test:8123\/invite\//);
  await household.enrol();
  expect((await household.visitor().send(link, { form: SECOND })).status).toBe(303);
});

test('`porchlight invite` refuses a folder with no household, and makes none', async () => {
  const missing = join((await startHousehold()).dataDir, 'mistyped');
  const cli = spawnCli(['invite', '--data', missing]);
  expect(await cli.exited).toBe(1);
  expect(cli.stderr()).toContain(`There is no Porchlight data in ${missing}`);
  expect(existsSync(missing)).toBe(false);
});
