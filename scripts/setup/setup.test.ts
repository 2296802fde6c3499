import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fingerprint } from './fingerprint.js';
import { installState } from './installed.js';
import { nodeVersionProblem } from './node-version.js';

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'porchlight-setup-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), JSON.stringify(content));
  }
  return root;
}

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])('Node %s is refused by name', (version) => {
  expect(nodeVersionProblem(version)).toContain(`This is ${version}`);
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s is accepted', (version) => {
  expect(nodeVersionProblem(version)).toBeUndefined();
});

const lock = {
  packages: {
    '': { version: '0.1.0' },
    'node_modules/a': { version: '2.0.0' },
    'node_modules/other-system': { version: '1.0.0', optional: true },
  },
};
const record = (packages) => ({ 'node_modules/.package-lock.json': { packages } });
const packageA = { 'node_modules/a/package.json': {} };

test.each([
  ['never made', {}, 'missing'],
  ['interrupted', packageA, 'missing'],
  ['short of a package', record({}), 'stale'],
  ['of an older version', { ...packageA, ...record({ 'node_modules/a': { version: '1.0.0' } }) }, 'stale'],
  ['partly deleted', record({ 'node_modules/a': { version: '2.0.0' } }), 'stale'],
  ['complete', { ...packageA, ...record({ 'node_modules/a': { version: '2.0.0' } }) }, 'current'],
])('an install that is %s', (_name, files, state) => {
  expect(installState(folderWith({ 'package-lock.json': lock, ...files }))).toBe(state);
});

test.each([
  ['an edit', (root) => writeFileSync(join(root, 'deep/a.ts'), 'changed'), true],
  ['a deleted file', (root) => rmSync(join(root, 'deep/a.ts')), true],
  ['a new file time', (root) => utimesSync(join(root, 'deep/a.ts'), 1, 1), false],
  ['a new test', (root) => writeFileSync(join(root, 'deep/a.test.ts'), ''), false],
])('whether %s calls for a build', (_name, change, stale) => {
  const root = folderWith({ 'deep/a.ts': 1, 'b.ts': 2 });
  const before = fingerprint([root]);
  change(root);
  expect(fingerprint([root]) !== before).toBe(stale);
});
