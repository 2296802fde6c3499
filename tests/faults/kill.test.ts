import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { DATABASE_FILE } from '../../server/db/open';
import { tempFolder } from '../server/fixtures';
import { domains, seededRandom, serve, signInTo } from './fixtures';

const WRITERS = 4;

/** Each write leaves a key of its own, and replaces both lists, so a lost or half-made write shows. */
const write = (id: number) => ({
  meta: { [`write-${id}`]: true },
  whitelist_domains: domains(`allow-${id}`, 300),
  blacklist_domains: domains(`block-${id}`, 300),
});

async function killRepeatedly(kills: number, seed: number) {
  const dataDir = tempFolder();
  const headers = signInTo(dataDir);
  const random = seededRandom(seed);
  const acknowledged: number[] = [];
  let nextId = 0;

  async function expectWhole(url: string) {
    const { data } = await (await fetch(`${url}/api/settings/0`, { headers })).json();
    expect(acknowledged.filter((id) => !data.meta[`write-${id}`])).toEqual([]);
    const last = Number(/allow-(\d+)/.exec(data.whitelist_domains[0])![1]);
    expect(data).toMatchObject(write(last));
    const db = new Sqlite(join(dataDir, DATABASE_FILE), { readonly: true });
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    db.close();
  }

  for (let round = 0; ; round++) {
    const cli = serve(dataDir);
    const url = await cli.url();
    if (round > 0) await expectWhole(url);
    if (round === kills) return;

    const killAt = acknowledged.length + 1 + Math.floor(random() * 8);
    const writeUntilCut = async () => {
      for (;;) {
        const id = nextId++;
        const request = { method: 'PATCH', headers, body: JSON.stringify(write(id)) };
        const answer = await fetch(`${url}/api/profiles/0`, request).catch(() => undefined);
        if (!answer) return;
        expect(answer.status).toBe(200);
        if (acknowledged.push(id) === killAt) setTimeout(() => cli.kill('SIGKILL'), random() * 5);
        await answer.arrayBuffer().catch(() => {});
      }
    };
    await Promise.all(Array.from({ length: WRITERS }, writeUntilCut));
    expect(await cli.exited).toBeNull();
    expect(acknowledged.length).toBeGreaterThanOrEqual(killAt);
  }
}

// Two households at once, since starting takes nearly all of the time.
test('killed 50 times among writes, the server loses none that it acknowledged', async () => {
  await Promise.all([killRepeatedly(25, 1), killRepeatedly(25, 2)]);
}, 600_000);
