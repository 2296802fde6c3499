import { expect, onTestFinished, test } from 'vitest';
import { runInvite } from '../../../server/cli/invite';
import { startOutsideProvider } from '../../support/outside-provider';
import { advanceClock, MINUTE, refusalOf, startHousehold } from './household';

const AS_PARENT = { account: 'parent' };

async function start(allow: string[], { settings = {}, config = {} } = {}) {
  const provider = await startOutsideProvider(settings);
  onTestFinished(provider.stop);
  const household = await startHousehold({ provider: { ...provider.config(allow), ...config } });
  provider.register(household.url);
  return { provider, household, visitor: household.visitor() };
}

test.each([
  ['a subject', 'parent', {}],
  ['a verified address from userinfo', 'parent@EXAMPLE.com', {}],
  ['a verified address in the ID token', 'parent@example.com', { conformIdTokenClaims: false }],
  [
    'a provider that takes the secret only in the body',
    'parent',
    { clientAuthMethods: ['client_secret_post'] },
  ],
])('admits %s', async (_name, entry, settings) => {
  const { visitor } = await start([entry], { settings });
  expect((await visitor.signIn(AS_PARENT)).status).toBe(200);
  expect(await visitor.isSignedIn()).toBe(true);
});

test.each([
  ['child', 'add child@example.com to the allow list'],
  ['pretender', 'no verified e-mail address'],
  ['PARENT', 'add the subject "PARENT"'],
])('refuses %s, and says what the owner could do', async (account, remedy) => {
  const { visitor } = await start(['parent', 'parent@example.com']);
  const refusal = refusalOf(await visitor.signIn({ account }));
  expect(refusal).toMatch(/^403 /);
  expect(refusal).toContain(remedy);
  expect(await visitor.isSignedIn()).toBe(false);
});

test('taking someone off the list ends their sessions for good', async () => {
  const both = ['parent@example.com', 'child'];
  const { provider, household, visitor } = await start(both);
  const child = household.visitor();
  await visitor.signIn(AS_PARENT);
  expect((await child.signIn({ account: 'child' })).status).toBe(200);
  await household.restart({ provider: provider.config(['parent@example.com']) });
  await household.restart({ provider: provider.config(both) });
  expect([await visitor.isSignedIn(), await child.isSignedIn()]).toEqual([true, false]);
});

test.each(['embedded', 'outside'])('changing to another, %s provider ends sessions', async (kind) => {
  const { provider, household, visitor } = await start(['parent']);
  expect((await visitor.signIn(AS_PARENT)).status).toBe(200);
  const other = { ...provider.config(['parent']), issuer: `${provider.issuer}/other` };
  await household.restart({ provider: kind === 'outside' ? other : { kind: 'embedded', demo: false } });
  expect(await visitor.isSignedIn()).toBe(false);
});

test('after logout the provider asks again, even when our cookies are cleared', async () => {
  const { visitor } = await start(['parent']);
  await visitor.signIn(AS_PARENT);
  await visitor.logout();
  for (const [key, { name }] of visitor.cookies)
    if (name.startsWith('porchlight')) visitor.cookies.delete(key);
  expect((await visitor.open(await visitor.loginUrl())).body).toContain('<form');
});

test.each([
  ['an old time of sign-in', '86400'],
  ['no time of sign-in', undefined],
])('skipping the password by editing the address is refused: %s', async (_name, maxAge) => {
  const { visitor } = await start(['parent']);
  await visitor.signIn(AS_PARENT);
  await visitor.logout();
  advanceClock(MINUTE);
  const url = new URL(await visitor.loginUrl());
  url.searchParams.delete('prompt');
  url.searchParams.delete('max_age');
  if (maxAge) url.searchParams.set('max_age', maxAge);
  const callback = await visitor.open(url.href);
  expect(refusalOf(await visitor.complete(callback))).toMatch(/^422 .*did not ask for your password/);
});

test('a sign-in left open in another tab cannot be finished after logout', async () => {
  const { visitor } = await start(['parent']);
  const leftOpen = new URL(await visitor.loginUrl());
  await visitor.signIn(AS_PARENT);
  const cookiesBeforeLogout = visitor.clone();
  await visitor.logout();
  leftOpen.searchParams.delete('prompt');
  leftOpen.searchParams.set('max_age', '86400');
  const callback = await cookiesBeforeLogout.open(leftOpen.href);
  expect(callback.url).toContain('/auth/callback?code=');
  expect((await cookiesBeforeLogout.complete(callback)).status).toBe(422);
  expect(await cookiesBeforeLogout.isSignedIn()).toBe(false);
});

test('a provider that is down is named as the cause, and works again once it is back', async () => {
  const { provider, household, visitor } = await start(['parent']);
  const callback = await visitor.submit(AS_PARENT);
  await provider.stop();
  expect(refusalOf(await visitor.complete(callback))).toMatch(/^503 .*cannot reach your sign-in provider/);
  await household.restart();
  expect(refusalOf(await visitor.send('/api/auth/login'))).toMatch(/^503 .*cannot reach/);
  await provider.resume();
  expect((await visitor.signIn(AS_PARENT)).status).toBe(200);
});

test('cancelling at the provider says so', async () => {
  const { visitor } = await start(['parent']);
  expect(refusalOf(await visitor.signIn({ account: '' }))).toMatch(/^422 .*cancelled/);
});

test('a wrong client secret is named as the cause', async () => {
  const { visitor } = await start(['parent'], { config: { clientSecret: 'wrong' } });
  expect(refusalOf(await visitor.signIn(AS_PARENT))).toMatch(/^502 .*client id and secret/);
});

test('a wrong issuer, or plain HTTP that was not allowed, is named as the cause', async () => {
  const { provider, household, visitor } = await start(['parent']);
  for (const change of [{ issuer: `${provider.issuer}/wrong` }, { allowHttp: false }]) {
    await household.restart({ provider: { ...provider.config(['parent']), ...change } });
    expect(refusalOf(await visitor.send('/api/auth/login'))).toMatch(/^502 .*--oidc-issuer/);
  }
});

test('invites make no account', async () => {
  const { household } = await start(['parent']);
  expect(() => runInvite({ dataDir: household.dataDir })).toThrow(/--oidc-allow/);
  const visitor = await household.enrol();
  expect(await visitor.isSignedIn()).toBe(false);
});
