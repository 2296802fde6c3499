import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { findBreakingChanges } from './breaking';
import { compareWithFresh } from './stale-pacts';

const pact = (description) => JSON.stringify({ interactions: [{ description }] });

let root;
const write = (path, text) => writeFileSync(join(root, path), text);
const git = (...args) =>
  execFileSync(
    'git',
    ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args],
    { cwd: root, stdio: 'pipe' },
  );

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'porchlight-history-'));
  for (const folder of ['contracts', 'fresh']) {
    mkdirSync(join(root, folder));
    write(`${folder}/core.json`, pact('old'));
  }
  cpSync('openapi.yaml', join(root, 'openapi.yaml'));
  git('init');
  git('add', '.');
  git('commit', '--no-verify', '-m', 'Start');
});
afterEach(() => rmSync(root, { recursive: true }));

describe('pacts', () => {
  const check = () => compareWithFresh(root, join(root, 'fresh'));

  test('current files pass', () => expect(check()).toEqual([]));

  test.each([
    ['fresh/core.json', 'contracts/core.json is out of date.'],
    ['fresh/sample.json', 'contracts/sample.json is missing.'],
    ['contracts/sample.json', 'writes contracts/sample.json. Delete it'],
  ])('a change to %s alone fails', (path, problem) => {
    write(path, pact('new'));
    expect(check()).toEqual([expect.stringContaining(problem)]);
  });

  test('a stale commit fails after the tests have rewritten the file, but work in progress passes', () => {
    write('fresh/core.json', pact('new'));
    write('contracts/core.json', pact('new'));
    expect(check()).toEqual([expect.stringContaining('contracts/core.json is out of date in git')]);
    write('contracts/provider-states.ts', '// An edit that explains it.');
    expect(check()).toEqual([]);
  });
});

describe('breaking', () => {
  function check(change) {
    const api = parse(readFileSync('openapi.yaml', 'utf8'));
    change(api.paths, api.components.schemas);
    write('openapi.yaml', stringify(api));
    return findBreakingChanges(root, 'HEAD');
  }
  const call = { operationId: 'getSample', responses: { '2XX': { description: 'Done.' } } };

  test('an optional field, new words and an extension pass', () => {
    const problems = check((paths, schemas) => {
      schemas.Device.properties.vendor = { type: 'string' };
      schemas.Device.description = 'Other words.';
      paths['/api/sample'] = { get: { ...call, 'x-extension': 'sample' } };
    });
    expect(problems).toEqual([]);
  });

  test('each break, for clients or for backends, is named with its call', () => {
    const problems = check((paths, schemas) => {
      delete schemas.DeviceMeta.properties.custom_name;
      delete paths['/api/profiles/{profileId}'].delete;
      schemas.Feature.properties.enabled.type = 'string';
      schemas.Category.required.push('icon');
      paths['/api/sample'] = { get: call };
    });
    for (const problem of [
      /^GET \/api\/devices: .*custom_name/m,
      /^DELETE \/api\/profiles/m,
      /^GET \/api\/settings\/ui: .*string/m,
      /^GET \/api\/categories: Backends must now answer with `icon`/m,
      /^GET \/api\/sample: Backends lack/m,
    ]) {
      expect(problems.join('\n')).toMatch(problem);
    }
  });

  test.each(['no-such-ref', '--help', ''])("the ref '%s' is refused in one line", (ref) => {
    expect(() => findBreakingChanges(root, ref)).toThrow(/^git knows no commit, branch or tag [^\n]+$/);
  });
});
