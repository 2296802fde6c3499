import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../server/db/open';
import { serveLists, sites } from '../lists/fixtures';
import { PARENT } from '../server/auth/household';
import { Visitor } from '../server/auth/visitor';
import { tempFolder } from '../server/fixtures';
import { spawnCli } from '../support/cli';
import { ask } from '../support/dns-client';
import { startStubUpstream } from '../support/dns-upstream';
import { linkIn, SMTP_LOGIN, startMailbox } from '../support/smtp';
import { serve } from './fixtures';

test('a real run prints no secret, and leaves only files that its owner alone can read', async () => {
  const [mailbox, upstream] = [await startMailbox(), await startStubUpstream()];
  onTestFinished(async () => void (await Promise.all([mailbox.close(), upstream.close()])));
  const lists = await serveLists({ malware: sites(5) });
  const settings = join(tempFolder(), 'settings.json');
  writeFileSync(settings, JSON.stringify({ lists: { defaults: false, malware: [lists.source('malware')] } }));
  const dataDir = join(tempFolder(), 'data');
  const cli = serve(dataDir, ['--settings', settings], {
    PORCHLIGHT_DNS: '127.0.0.1:0',
    PORCHLIGHT_DNS_UPSTREAM: `127.0.0.1:${upstream.endpoint.port}`,
    PORCHLIGHT_SMTP_HOST: '127.0.0.1',
    PORCHLIGHT_SMTP_PORT: String(mailbox.config.port),
    PORCHLIGHT_SMTP_SECURITY: 'none',
    PORCHLIGHT_SMTP_FROM: mailbox.config.from,
    PORCHLIGHT_SMTP_USER: SMTP_LOGIN.user,
    PORCHLIGHT_SMTP_PASSWORD: SMTP_LOGIN.password,
  });
  const url = await cli.url();
  const invite = await cli.inviteLink();
  const visitor = new Visitor({ url, port: Number(new URL(url).port) });

  await visitor.send(invite, { form: PARENT });
  await visitor.logout();
  await visitor.submit({ ...PARENT, password: 'a mistyped password' });
  const callback = await visitor.submit(PARENT);
  expect((await visitor.complete(callback)).status).toBe(200);
  expect((await visitor.complete(callback)).status).toBe(422);
  await fetch(`${url}/api/notifications/addresses`, {
    method: 'POST',
    body: JSON.stringify({ address: PARENT.email }),
    headers: {
      cookie: `porchlight_session=${visitor.cookie('porchlight_session')}`,
      'x-xsrf-token': visitor.cookie('XSRF-TOKEN')!,
      'content-type': 'application/json',
    },
  });
  await expect.poll(() => mailbox.inbox.length, { timeout: 30_000 }).toBe(1);
  const confirmation = linkIn(mailbox.inbox[0]);
  expect((await visitor.send(confirmation)).status).toBe(200);
  const [, dnsPort] = await cli.waitForLine(/DNS filter: 127\.0\.0\.1:(\d+)/);
  await ask({ address: '127.0.0.1', port: Number(dnsPort) }, 'a.example');
  await spawnCli(['lists', 'update', '--data', dataDir], { built: true }).exited;

  const files = readdirSync(dataDir, { recursive: true, encoding: 'utf8' });
  for (const kind of [/-wal$/, /^dns.journal./, /^dns.policy./, /^lists.*malware/])
    expect(files).toContainEqual(expect.stringMatching(kind));
  const modeOf = (file) => statSync(join(dataDir, file), { throwIfNoEntry: false })?.mode ?? 0;
  expect(['.', ...files].filter((file) => modeOf(file) & 0o077)).toEqual([]);

  await cli.kill();
  const db = openDatabase(dataDir);
  const secrets = [
    ...[PARENT.password, 'a mistyped password', SMTP_LOGIN.password, confirmation.split(/[/=]/).at(-1)],
    ...['code', 'state'].map((name) => new URL(callback.url).searchParams.get(name)),
    ...visitor.setCookies.map((line) => /=([^;]*)/.exec(line)![1]).filter((value) => value.length > 8),
    ...db.prepare("SELECT value FROM auth_values WHERE name LIKE '%-key'").pluck().all(),
    ...db.prepare('SELECT password_hash FROM accounts').pluck().all(),
  ];
  db.close();
  expect(secrets.filter((secret) => cli.output().includes(secret))).toEqual([]);
  // The first-run link is printed on purpose, once.
  expect(cli.output().split(invite.split('/').at(-1)!)).toHaveLength(2);
});
