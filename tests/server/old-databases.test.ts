import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { DATABASE_FILE } from '../../server/db/open';
import { advanceClock } from './auth/household';
import { Visitor } from './auth/visitor';
import { read, serverForTest, tempFolder } from './fixtures';

const FOLDER = join(import.meta.dirname, '../fixtures/databases');
const DUMPS = readdirSync(FOLDER).filter((file) => file.endsWith('.sql'));
const textOf = (file) => readFileSync(join(FOLDER, file), 'utf8');
const schemaOf = (db) => db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();
const rowsOf = (db, table) => db.prepare(`SELECT * FROM ${table}`).all();

test('the oldest released schema has a fixture', () => expect(DUMPS).toContain('schema-3.sql'));

test.each(DUMPS)('%s opens whole', async (file) => {
  const { madeAt, account, answers } = JSON.parse(textOf(file.replace(/sql$/, 'json')));
  // Back to the day it was made, or its events would have expired.
  advanceClock(madeAt * 1000 - Date.now());
  const dataDir = tempFolder();
  const old = new Sqlite(join(dataDir, DATABASE_FILE));
  old.exec(`BEGIN; ${textOf(file)} COMMIT`);
  const tables = old.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const before = tables.map((table) => [table, rowsOf(old, table)]);
  old.close();

  const server = await serverForTest({ dataDir });

  for (const [table, rows] of before)
    expect(rowsOf(server.db, table), table).toEqual(
      expect.arrayContaining(rows.map((row) => expect.objectContaining(row))),
    );
  for (const [path, answer] of Object.entries(answers))
    expect(await read(server, path), path).toMatchObject(answer);
  expect(schemaOf(server.db)).toEqual(schemaOf((await serverForTest()).db));
  expect(server.db.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(server.db.pragma('foreign_key_check')).toEqual([]);

  const parent = new Visitor(server);
  await parent.signIn(account);
  expect(await parent.isSignedIn()).toBe(true);
});
