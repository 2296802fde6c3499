import { expect, test } from 'vitest';
import { advanceClock, MINUTE, PARENT, refusalOf, startHousehold } from './household';

async function enrolled(overrides = {}) {
  const household = await startHousehold(overrides);
  await household.enrol();
  return { household, visitor: household.visitor() };
}

test('sign-in starts with PKCE, state, nonce and a demand for the password', async () => {
  const { household, visitor } = await enrolled();
  const [first, second] = [new URL(await visitor.loginUrl()), new URL(await visitor.loginUrl())];
  expect(Object.fromEntries(first.searchParams)).toMatchObject({
    response_type: 'code',
    redirect_uri: `${household.url}/auth/callback`,
    code_challenge_method: 'S256',
    prompt: 'login',
  });
  for (const name of ['state', 'nonce', 'code_challenge']) {
    expect(first.searchParams.get(name)).toMatch(/^[\w-]{43}$/);
    expect(second.searchParams.get(name)).not.toBe(first.searchParams.get(name));
  }
});

test.each([
  ['loopback', undefined, false],
  ['a name that only the browser knows', 'http://porchlight.test:8123', false],
  ['an HTTPS proxy', 'https://porchlight.test', true],
])('a parent signs in at %s', async (_name, url, secure) => {
  const { visitor } = await enrolled(url ? { url: new URL(url) } : {});
  expect(await visitor.isSignedIn()).toBe(false);
  expect((await visitor.signIn({ ...PARENT, email: ' Parent@Example.COM ' })).status).toBe(200);
  expect(await visitor.isSignedIn()).toBe(true);

  expect(visitor.setCookies.length).toBeGreaterThan(4);
  for (const line of visitor.setCookies) {
    expect(line).toMatch(/; samesite=lax/i);
    expect(/; httponly/i.test(line), line).toBe(!line.startsWith('XSRF-TOKEN='));
    expect(/; secure/i.test(line), line).toBe(secure);
  }
});

test('a callback works once, even with the cookies that it first came with', async () => {
  const { visitor } = await enrolled();
  const callback = await visitor.submit(PARENT);
  const twin = visitor.clone();
  expect((await visitor.complete(callback)).status).toBe(200);
  expect(refusalOf(await twin.complete(callback))).toMatch(/^422 .*already used/);
  expect(await twin.isSignedIn()).toBe(false);
});

test('another browser can neither use a callback nor spoil it', async () => {
  const { household, visitor } = await enrolled();
  const callback = await visitor.submit(PARENT);
  const guesser = visitor.clone();
  for (const cookie of guesser.cookies.values()) cookie.value = 'guess';
  for (const other of [household.visitor(), guesser]) {
    expect(refusalOf(await other.complete(callback))).toMatch(/^422 .*another browser/);
  }
  expect((await visitor.complete(callback)).status).toBe(200);
});

test.each(['code', 'state', 'iss'])('a callback with a wrong or missing %s is refused', async (name) => {
  const { visitor } = await enrolled();
  for (const change of ['set', 'delete'] as const) {
    const url = new URL((await visitor.submit(PARENT)).url);
    if (change === 'set') url.searchParams.set(name, 'wrong');
    else url.searchParams.delete(name);
    expect(refusalOf(await visitor.complete({ url: url.href }))).toMatch(/^422 .*sign in again/i);
  }
  expect(await visitor.isSignedIn()).toBe(false);
});

test.each(['nonce', 'code_challenge'])('a code that was issued for another %s is refused', async (name) => {
  const { visitor } = await enrolled();
  const url = new URL(await visitor.loginUrl());
  url.searchParams.set(name, 'x'.repeat(43));
  const callback = await visitor.open((await visitor.open(url.href)).url, { form: PARENT });
  expect(callback.url).toContain('code=');
  expect((await visitor.complete(callback)).status).toBe(422);
});

test('two tabs sign in at once, as different parents', async () => {
  const { household, visitor } = await enrolled();
  const other = { ...PARENT, email: 'other@example.com' };
  await household.enrol(other);
  const urls = await Promise.all([visitor.loginUrl(), visitor.loginUrl()]);
  const [first, second] = await Promise.all(urls.map((url) => visitor.open(url)));
  expect((await visitor.complete(await visitor.open(second!.url, { form: other }))).status).toBe(200);
  expect((await visitor.complete(await visitor.open(first!.url, { form: PARENT }))).status).toBe(200);
});

test('a sign-in that is under way survives a restart', async () => {
  const { household, visitor } = await enrolled();
  const page = await visitor.open(await visitor.loginUrl());
  await household.restart();
  const callback = await visitor.open(page.url, { form: PARENT });
  await household.restart();
  expect((await visitor.complete(callback)).status).toBe(200);
});

test('a page or callback that was left for an hour says how to start again', async () => {
  const { visitor } = await enrolled();
  const callback = await visitor.submit(PARENT);
  const page = await visitor.open(await visitor.loginUrl());
  advanceClock(61 * MINUTE);
  expect((await visitor.open(page.url, { form: PARENT })).body).toMatch(/has expired[^]*\/login"/);
  expect(refusalOf(await visitor.complete(callback))).toMatch(/^422 .*expired/);
});

test('after logout the password is asked for, even with the demand cut from the address', async () => {
  const { visitor } = await enrolled();
  await visitor.signIn(PARENT);
  await visitor.logout();
  const url = new URL(await visitor.loginUrl());
  url.searchParams.delete('prompt');
  url.searchParams.delete('max_age');
  expect((await visitor.open(url.href)).body).toContain('type="password" value=""');
});

test('the provider sends a code nowhere but to the console', async () => {
  const { visitor } = await enrolled();
  const url = new URL(await visitor.loginUrl());
  url.searchParams.set('redirect_uri', 'http://elsewhere.test/auth/callback');
  const answer = await visitor.send(url.href);
  expect([answer.status, answer.headers.location]).toEqual([400, undefined]);
  expect(answer.body).toContain('Go to sign-in');
});

test('abandoned sign-ins are limited, and leave few cookies', async () => {
  const { household, visitor } = await enrolled();
  advanceClock(0);
  for (let count = 0; count < 60; count += 1) expect(await visitor.loginUrl()).toContain('/oidc/');
  expect(visitor.cookies.size).toBe(8);
  expect(refusalOf(await visitor.send('/api/auth/login'))).toMatch(/^429 .*in a minute/);
  expect((await household.visitor({ from: '127.0.0.2' }).signIn(PARENT)).status).toBe(200);
});
