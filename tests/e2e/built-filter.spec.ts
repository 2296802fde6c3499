import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { spawnCli } from '../support/cli';
import { ask } from '../support/dns-client';
import { ALLOWED, BLOCKED, startStubUpstream } from '../support/dns-upstream';

test('the built command fetches its lists by itself, and enforces them', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-built-'));
  const upstream = await startStubUpstream();
  const lists = createServer((_, response) => response.end('bad.example\n'));
  await once(lists.listen(0, '127.0.0.1'), 'listening');
  const source = `http://127.0.0.1:${(lists.address() as AddressInfo).port}/`;
  const settings = join(folder, 'settings.yaml');
  writeFileSync(settings, `lists:\n  defaults: false\n  malware: ${source}\n`);
  const dns = ['--dns', '127.0.0.1:0', '--dns-upstream', `127.0.0.1:${upstream.endpoint.port}`];
  const cli = spawnCli(
    ['serve', '--port', '0', '--data', join(folder, 'data'), '--settings', settings, ...dns],
    { built: true },
  );
  try {
    const port = Number((await cli.waitForLine(/DNS filter: [\d.]+:(\d+)/))[1]);
    const answers = async (name) => (await ask({ address: '127.0.0.1', port }, name)).answers;
    await expect.poll(() => answers('bad.example'), { timeout: 60_000 }).toEqual([BLOCKED]);
    expect(await answers('good.example')).toEqual([ALLOWED]);
  } finally {
    await cli.kill();
    lists.close();
    await upstream.close();
    rmSync(folder, { recursive: true, force: true });
  }
});
