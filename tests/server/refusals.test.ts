import { afterAll, beforeAll, expect, test } from 'vitest';
import { operations } from '@/generated/operations';
import { startTestServer, type TestServer } from '../support/server';
import { expectProblem, patch, read } from './fixtures';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ demo: true });
});
afterAll(() => server.close());

const PROFILE = '/api/profiles/1';
const SENTINEL = { days: [0, 1, 2, 3, 4, 5, 6], active: false };
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, i) => make(i));
const domains = (count: number) => times(count, (index) => `site-${index}.example`);
const nested = (depth: number): unknown => (depth === 0 ? 1 : { a: nested(depth - 1) });
const withRules = (rules: unknown[]) => ({ schedules: { bedtime: { rules: [...rules, SENTINEL] } } });
const daytime = (index: number) => ({ days: [1], start_time: 3600 + index, end_time: 7200, active: true });
const overnight = (index: number, nextDay = 0) => [
  { days: [6], start_time: 72_000 + index, end_time: 86_400, active: true },
  { days: [nextDay], start_time: 1, end_time: 25_200, active: true },
];
const send = (body: string | undefined, type = 'application/json') =>
  server.fetch(PROFILE, { method: 'PATCH', body, headers: type ? { 'content-type': type } : {} });

const OPEN = ['startLogin', 'completeLogin', 'getUiSettings'];
const guarded = Object.entries(operations)
  .filter(([, { id }]) => !OPEN.includes(id))
  .map(([call]) => call.replace(/\{\w+\}/, '1').split(' '));

test.each(guarded)('%s %s needs a session, before anything else is checked', async (method, path) => {
  const body = method === 'GET' ? undefined : '{broken';
  const headers = { cookie: '', 'content-type': 'application/json' };
  await expectProblem(server.fetch(path, { method, body, headers }), 403, '');
});

test.each(guarded.filter(([method]) => method !== 'GET'))(
  '%s %s needs the XSRF header',
  async (method, path) => {
    await expectProblem(
      server.fetch(path, { method, json: { nonsense: 1 }, headers: { 'x-xsrf-token': '' } }),
      403,
      '',
    );
  },
);

test.each([
  ['filter_content must be boolean.', { filter_content: null }],
  ['filter_security must be boolean.', { filter_security: 'false' }],
  ['timezone is not a field', { timezone: 'UTC' }],
  ['profile_name must be string.', { profile_name: 7 }],
  ['profile_name must hold more than spaces.', { profile_name: ' \u00a0 ' }],
  ['profile_name takes at most 64 characters.', { profile_name: 'x'.repeat(65) }],
  ['whitelist_domains must be array.', { whitelist_domains: 'a.example' }],
  ['blacklist_domains takes at most 20,000 entries.', { blacklist_domains: domains(20_001) }],
  ['schedules.bedtime.rules.0.days.0 must be <= 6.', withRules([{ days: [7] }])],
  ['at most 200 rules', withRules(times(201, daytime))],
  ['at most 200 rules', withRules([...times(200, (index) => overnight(index)).flat(), daytime(0)])],
  ['at most 200 rules', withRules(times(101, (index) => overnight(index, 3)).flat())],
  ['nested more than 32 deep', { meta: nested(32) }],
  ['The body must be object.', null],
])('422: %s', async (detail, body) => {
  const before = await read(server, '/api/settings/1');
  await expectProblem(patch(server, PROFILE, body), 422, detail);
  expect(await read(server, '/api/settings/1')).toEqual(before);
});

test.each([
  ['20,000 domains in each list', { whitelist_domains: domains(20_000), blacklist_domains: domains(20_000) }],
  ['200 rules', withRules(times(200, daytime))],
  ['200 overnight rules', withRules(times(200, (index) => overnight(index)).flat())],
  ['a body 32 deep', { meta: nested(31) }],
  ['brackets and quotes inside text', { meta: { note: `\\"${'[{'.repeat(40)}` } }],
])('at the limit: %s', async (_name, body) => {
  expect((await patch(server, '/api/profiles/2', body)).status).toBe(200);
  expect((await read(server, '/api/settings/2')).data).toMatchObject(body);
});

test('a body that is missing, broken, not JSON or too large is refused', async () => {
  await expectProblem(send(undefined, ''), 422, 'must be object');
  await expectProblem(send(''), 422, 'must be object');
  await expectProblem(send('{"a":'), 422, 'not valid JSON');
  await expectProblem(send('{"meta":{"__proto__":{"a":1}}}'), 422, '__proto__ or constructor.prototype');
  await expectProblem(send('{"schedules":{"a":{"rules":[{"end_ts":1e999}]}}}'), 422, 'end_ts');
  await expectProblem(send('['.repeat(1_000_000)), 422, 'deep');
  await expectProblem(send('{}', 'text/plain'), 422, 'application/json');
  await expectProblem(send('a=1', 'application/x-www-form-urlencoded'), 422, 'application/json');
  await expectProblem(send(JSON.stringify({ meta: { a: 'x'.repeat(4 * 1024 * 1024) } })), 413, '4 MB');
});

test('a missing name and an unknown time zone are named', async () => {
  await expectProblem(
    server.fetch('/api/profiles', { method: 'POST', json: {} }),
    422,
    'profile_name is required.',
  );
  await expectProblem(patch(server, '/api/settings/1', { timezone: 'Mars/Olympus' }), 422, 'timezone');
});

test.each(['abc', '-1', '1.5', '0x1', '1e0', '%20', '%zz', '9'.repeat(30), '9'.repeat(400)])(
  'the profile id %s is a 404',
  async (id) => expectProblem(server.fetch(`/api/settings/${id}`), 404, ''),
);

test.each(['{"__proto__":{}}', '{"constructor":{"prototype":1}}'])(
  'a forbidden key is named as the cause: %s',
  async (meta) => {
    const answer = patch(server, '/api/profiles/0', { meta: JSON.parse(meta) });
    await expectProblem(answer, 422, '__proto__ or constructor.prototype');
  },
);
