import { expect, test } from 'vitest';
import { categories, change, filteringServer, now, until } from '../dns/fixtures';
import { ALLOWED, BLOCKED } from '../support/dns';
import { addProfile, expectProblem, read, serverForTest, tempFolder } from './fixtures';

const put = (server, id, terms) =>
  server.fetch(`/api/overrides/${id}`, {
    method: 'PUT',
    json: { profile: 0, kind: 'internet-off', until: now() + 600, ...terms },
  });
const running = async (server) => (await read(server, '/api/overrides')).overrides.map(({ id }) => id);
const explainPath = (domain, more = '') =>
  `/api/profiles/0/explain?domain=${encodeURIComponent(domain)}${more}`;

test('a retry changes nothing, even after a later override or a cancel', async () => {
  const server = await serverForTest();
  const first = { until: now() + 900 };
  for (const [id, terms] of [
    ['a', first],
    ['b', {}],
    ['a', first],
  ])
    expect((await put(server, id, terms)).status).toBe(200);
  expect(await running(server)).toEqual(['b']);
  await expectProblem(put(server, 'a', { kind: 'more-time' }), 409, 'has this id');
  await put(server, 'c', first);
  for (const id of ['c', 'c', 'unknown'])
    expect((await server.fetch(`/api/overrides/${id}`, { method: 'DELETE' })).status).toBe(200);
  await put(server, 'c', first);
  expect(await running(server)).toEqual([]);
});

test('overrides survive a restart, and go with their profile', async () => {
  const dataDir = tempFolder();
  const before = await serverForTest({ dataDir });
  const { profile } = await addProfile(before);
  await put(before, 'child', { profile });
  await put(before, 'default');
  await before.close();
  const server = await serverForTest({ dataDir });
  expect(await running(server)).toEqual(['child', 'default']);
  await server.fetch(`/api/profiles/${profile}`, { method: 'DELETE' });
  expect(await running(server)).toEqual(['default']);
});

test('bad requests are refused with the cause', async () => {
  const server = await serverForTest();
  for (const [terms, status, cause] of [
    [{ profile: 9 }, 404, 'Unknown profile'],
    [{ until: now() - 1 }, 422, 'already passed'],
    [{ until: Date.now() }, 422, '7 days'],
    [{ target: 'a.example' }, 422, 'takes no target'],
    [{ kind: 'allow-site' }, 422, 'target is empty'],
    [{ kind: 'allow-site', target: 'a.example\nb.example' }, 422, 'not a site'],
    [{ kind: 'allow-platform', target: 'protect-category-adult' }, 422, 'not a platform'],
  ])
    await expectProblem(put(server, 'x', terms), status, cause);
  await expectProblem(server.fetch(explainPath('10.0.0.1')), 422, 'domain is an IP address');
  await expectProblem(server.fetch(explainPath('a.example', '&at=soon')), 422, 'at must be integer');
  await expectProblem(server.fetch('/api/profiles/9/explain?domain=a.example'), 404, 'Unknown profile');

  for (let n = 0; n < 50; n++) await put(server, `s${n}`, { kind: 'allow-site', target: `s${n}.example` });
  await expectProblem(put(server, 'x', { kind: 'allow-site', target: 'x.example' }), 409, 'at most 50');
  expect((await put(server, 'off')).status).toBe(200);
});

test('explain follows schedules and overrides through time, with no filter running', async () => {
  const server = await serverForTest();
  const [morning, soon] = [now() + 7200, now() + 600];
  await change(server, 0, {
    ...categories(['protect-category-social']),
    schedules: { 'protect-bedtime-schedule': until(morning) },
  });
  const ask = (more) => read(server, explainPath('https://WWW.Instagram.com/p?x=1', more));
  const category = { verdict: 'block', reason: 'category', match: 'protect-category-social' };
  expect(await ask()).toMatchObject({
    domain: 'www.instagram.com',
    reason: 'bedtime',
    until: morning,
    next: category,
    if_allowed: { verdict: 'block', reason: 'bedtime' },
    platforms: ['protect-platform-instagram'],
  });
  const later = await ask(`&at=${morning}`);
  expect(later).toMatchObject({ ...category, if_allowed: { verdict: 'allow' } });
  expect(later.until).toBeUndefined();

  await put(server, 'a', { kind: 'allow-platform', target: 'protect-platform-instagram', until: soon });
  expect(await ask()).toMatchObject({ verdict: 'allow', until: soon, next: { reason: 'bedtime' } });
  for (const at of [0, soon]) expect((await ask(`&at=${at}`)).reason).toBe('bedtime');
});

test('the Recursor ends an override by itself', async () => {
  const server = await filteringServer();
  await put(server, 'off');
  expect(await server.dns.answers('a.example')).toEqual([BLOCKED]);
  await put(server, 'site', { kind: 'allow-site', target: 'a.example', until: now() + 3 });
  expect(await server.dns.answers('www.a.example')).toEqual([ALLOWED]);
  await expect.poll(() => server.dns.answers('www.a.example'), { timeout: 20_000 }).toEqual([BLOCKED]);
  expect(await running(server)).toEqual(['off']);
}, 60_000);
