import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { MAX_ACTIVITY_ROWS, recordActivity } from '../../server/db/activity';
import { renameDeviceId } from '../../server/db/devices';
import { deleteProfile, insertProfile } from '../../server/db/profiles';
import { change, filteringServer, incidents, now } from '../dns/fixtures';
import { BLOCKED } from '../support/dns';
import { patch, read, serverForTest, tempFolder } from './fixtures';

const block = (name, more = {}) => ({
  profileId: 0,
  deviceId: 'tv',
  name,
  reason: 'bedtime',
  at: now(),
  ...more,
});
const list = (server, query = {}) => read(server, `/api/activity?${new URLSearchParams(query)}`);
const sites = async (server, query?) => (await list(server, query)).items.map(({ site }) => site);

test('groups by profile, site and cause, and filters by the text as typed', async () => {
  const server = await serverForTest();
  const child = insertProfile(server.db, {}).id;
  const at = now() - 100;
  recordActivity(server.db, [
    block('www.shop.co.uk', { at }),
    block('www.shop.co.uk', { at: at + 1 }),
    block('img.shop.co.uk', { at: at + 2, deviceId: 'phone' }),
    ...['a', 'b'].map((host, age) => block(`${host}.shop.co.uk`, { at: at - age, reason: 'threat' })),
    block('a_b.blog.github.io', { at: at + 3, profileId: child }),
    block('xn--bcher-kva.example', { at: at + 4 }),
  ]);
  expect((await list(server)).items[2].causes).toMatchObject([
    { names: ['img.shop.co.uk', 'www.shop.co.uk'], count: 3, last_at: at + 2, match: null },
    { names: ['a.shop.co.uk'] },
    { names: ['b.shop.co.uk'] },
  ]);
  for (const [query, expected] of [
    [{}, ['xn--bcher-kva.example', 'blog.github.io', 'shop.co.uk']],
    [{ profile: 0 }, ['xn--bcher-kva.example', 'shop.co.uk']],
    [{ device: 'phone' }, ['shop.co.uk']],
    [{ search: ' SHOP' }, ['shop.co.uk']],
    [{ search: 'https://www.shop.co.uk/a?b' }, ['shop.co.uk']],
    [{ search: 'bücher.example' }, ['xn--bcher-kva.example']],
    [{ search: '_' }, ['blog.github.io']],
    [{ search: '%' }, []],
    [{ search: "' OR 1 --" }, []],
  ])
    expect(await sites(server, query), JSON.stringify(query)).toEqual(expected);
  expect((await server.fetch('/api/activity?page=0')).status).toBe(422);

  recordActivity(server.db, [block('img.shop.co.uk', { at })]);
  renameDeviceId(server.db, 'phone', 'tv');
  expect((await list(server)).items[2].causes[0]).toMatchObject({ count: 4, device_ids: ['tv'] });

  deleteProfile(server.db, child);
  recordActivity(server.db, [block('late.example', { profileId: child })]);
  expect(await sites(server, { profile: child })).toEqual([]);
});

test('a full record drops its oldest, pages to the end, and leaves no trace once cleared', async () => {
  const server = await serverForTest();
  const at = now();
  const blocks = Array.from({ length: MAX_ACTIVITY_ROWS + 5 }, (_, age) =>
    block(`private-${age}.example`, { at: at - age }),
  );
  recordActivity(server.db, blocks);
  const last = await list(server, { page: 99_999 });
  expect(last).toMatchObject({ page: 1000, pages: 1000 });
  expect(last.items.at(-1).site).toBe('private-19999.example');

  const isOnDisk = () =>
    ['porchlight.db', 'porchlight.db-wal'].some((file) =>
      readFileSync(join(server.dataDir, file)).includes('private-'),
    );
  expect(isOnDisk()).toBe(true);
  await server.fetch('/api/activity', { method: 'DELETE' });
  expect(await sites(server)).toEqual([]);
  expect(isOnDisk()).toBe(false);
});

test.each([
  [90, 30],
  [7, 7],
])(
  'with a retention of %i days a block lasts %i, and the switch survives a restart',
  async (retentionDays, days) => {
    const dataDir = tempFolder();
    const first = await serverForTest({ dataDir });
    const edge = now() - days * 86_400;
    recordActivity(first.db, [
      block('old.example', { at: edge - 600 }),
      block('new.example', { at: edge + 600 }),
    ]);
    await patch(first, '/api/activity', { recording: false });
    await first.close();
    expect(await list(await serverForTest({ dataDir, retentionDays }))).toMatchObject({
      items: [{ site: 'new.example' }],
      kept_days: days,
      recording: false,
    });
  },
);

test('only blocks are recorded, only while it is on, and threat reports go on whatever happens', async () => {
  const server = await filteringServer({ malware: ['bad.example'] });
  await change(server, 0, {
    filter_content: true,
    filter_security: true,
    blacklist_domains: ['games.example'],
  });
  await server.dns.answers('fine.example');
  await server.dns.answers('www.games.example');
  await patch(server, '/api/activity', { recording: false });
  expect(await server.dns.answers('one.bad.example')).toEqual([BLOCKED]);
  await patch(server, '/api/activity', { recording: true });
  expect(await sites(server)).toEqual(['games.example']);
  expect(await incidents(server, 'malware')).toHaveLength(1);

  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  server.db.exec("CREATE TRIGGER fail BEFORE INSERT ON activity BEGIN SELECT raise(ABORT, 'full'); END");
  await server.dns.answers('two.bad.example');
  expect(await incidents(server, 'malware')).toHaveLength(2);
  expect(log.mock.calls).toEqual([['porchlight: Cannot record blocks: full.']]);
  log.mockRestore();
});

test('with the feature off nothing is recorded', async () => {
  const server = await filteringServer({ malware: ['bad.example'] }, { features: { activity: false } });
  await server.dns.answers('bad.example');
  expect(await incidents(server, 'malware')).toHaveLength(1);
  expect(await sites(server)).toEqual([]);
});
