import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { openDatabase } from '../../server/db/open';
import { expectProblem, patch, read, serverForTest, tempFolder } from '../server/fixtures';
import { domains, serve, signInTo } from './fixtures';

const LARGE = { filter_security: false, blacklist_domains: domains('large', 20_000) };
const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

test('a database that cannot grow refuses the whole write, and takes it once there is room', async () => {
  const server = await serverForTest();
  const before = await read(server, '/api/settings/0');
  server.db.pragma(`max_page_count = ${server.db.pragma('page_count', { simple: true })}`);
  await expectProblem(patch(server, '/api/profiles/0', LARGE), 507, 'disk is full');
  expect(await read(server, '/api/settings/0')).toEqual(before);

  server.db.pragma('max_page_count = 1000000');
  expect((await patch(server, '/api/profiles/0', LARGE)).status).toBe(200);
  expect((await read(server, '/api/settings/0')).data).toMatchObject(LARGE);
  expect(server.db.pragma('integrity_check', { simple: true })).toBe('ok');
});

// RLIMIT_FSIZE makes the kernel cut a real write short. Only Linux can change it for a running process.
test.runIf(hasPrlimit)('a write that the system cuts short is an error, and damages nothing', async () => {
  const dataDir = tempFolder();
  const headers = signInTo(dataDir);
  const cli = serve(dataDir);
  const url = await cli.url();
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${cli.pid}`, `--fsize=${bytes}:`]);
  const write = () =>
    fetch(`${url}/api/profiles/0`, { method: 'PATCH', headers, body: JSON.stringify(LARGE) });
  const stored = async (at) => (await (await fetch(`${at}/api/settings/0`, { headers })).json()).data;
  const before = await stored(url);

  for (const bytes of [0, 300_000]) {
    limitFiles(bytes);
    await expectProblem(write(), 507, 'disk is full');
    expect(await stored(url)).toEqual(before);
  }
  limitFiles('unlimited');
  expect((await write()).status).toBe(200);

  await cli.kill('SIGKILL');
  expect(await stored(await serve(dataDir).url())).toMatchObject(LARGE);
  const db = openDatabase(dataDir);
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
  db.close();
});
