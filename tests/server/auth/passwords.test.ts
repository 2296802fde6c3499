import { expect, test } from 'vitest';
import { advanceClock, MINUTE, PARENT, startHousehold } from './household';
import type { Visitor } from './visitor';

const WRONG = { ...PARENT, password: 'not the password' };
const BEHIND_PROXY = { url: new URL('https://porchlight.test') };

async function guessTogether(visitor: Visitor, count: number) {
  const { url } = await visitor.open(await visitor.loginUrl());
  const answers = await Promise.all(Array.from({ length: count }, () => visitor.send(url, { form: WRONG })));
  return answers.map(({ status }) => status).sort();
}

test('a wrong password and an unknown address read alike, and keep the address as text', async () => {
  const household = await startHousehold();
  await household.enrol();
  const wrong = await household.visitor().submit(WRONG);
  const unknown = await household.visitor().submit({ ...WRONG, email: '"><b>@example.com' });
  expect(wrong.body).toContain('The e-mail address or the password is wrong.');
  expect(wrong.body).not.toContain(WRONG.password);
  expect(unknown.body).toBe(wrong.body.replace(PARENT.email, '&#34;&#62;&#60;b&#62;@example.com'));
});

test('an accent matches however the keyboard encodes it', async () => {
  const household = await startHousehold();
  await household.enrol({ ...PARENT, password: 'caf\u00e9 by the river' });
  const answer = await household.visitor().signIn({ ...PARENT, password: 'cafe\u0301 by the river' });
  expect(answer.status).toBe(200);
});

test('five wrong guesses stop that device for 15 minutes, and no other', async () => {
  const household = await startHousehold();
  await household.enrol();
  advanceClock(0);
  const child = household.visitor({ from: '127.0.0.2' });
  expect(await guessTogether(child, 7)).toEqual([422, 422, 422, 422, 422, 429, 429]);

  const disguised = household.visitor({ from: '127.0.0.2', headers: { 'x-forwarded-for': '192.0.2.9' } });
  disguised.cookies.set('device', { name: 'porchlight_device', value: 'made.up', path: '/' });
  const refused = await disguised.submit(PARENT);
  expect([refused.status, refused.headers['retry-after']]).toEqual([429, '900']);
  expect(refused.body).toContain('Try again in 15 minutes');

  expect((await household.visitor({ from: '127.0.0.3' }).signIn(PARENT)).status).toBe(200);
  advanceClock(15 * MINUTE);
  expect((await child.signIn(PARENT)).status).toBe(200);
});

test('right passwords do not count against a device', async () => {
  const household = await startHousehold();
  await household.enrol();
  for (let count = 0; count < 6; count += 1)
    expect((await household.visitor().signIn(PARENT)).status).toBe(200);
});

test('behind a proxy, devices are told apart by the address that the proxy adds', async () => {
  const household = await startHousehold(BEHIND_PROXY);
  await household.enrol();
  const via = (addresses: string) => household.visitor({ headers: { 'x-forwarded-for': addresses } });
  await guessTogether(via('192.0.2.1'), 5);
  expect((await via('192.0.2.2, 192.0.2.1').submit(PARENT)).status).toBe(429);
  expect((await via('192.0.2.2').signIn(PARENT)).status).toBe(200);
});

test("behind a proxy that hides addresses, a parent's own browser still gets in", async () => {
  const household = await startHousehold(BEHIND_PROXY);
  const parent = await household.enrol();
  await parent.logout();
  expect(await guessTogether(household.visitor(), 6)).toContain(429);
  expect((await parent.signIn(PARENT)).status).toBe(200);
});
