import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { run } from '../setup/run.js';
import { git } from './git';
import { readPacts } from './pact-files';

const CONSUMER_TESTS = 'tests/contract/consumer';
const PACT_SOURCES = [CONSUMER_TESTS, 'contracts/provider-states.ts', 'src/domain', 'package-lock.json'];
const REWRITE = `Run \`npm run test:unit -- ${CONSUMER_TESTS}\`.`;

/** `npm test` mends a stale file in the tree, which would hide that the committed one is stale. */
function staleInGit(root: string): string[] {
  const changed = (paths: string[]): string[] =>
    (git(root, ['--no-optional-locks', 'status', '--porcelain', '--', ...paths]) ?? '')
      .split('\n')
      .filter(Boolean);
  if (changed(PACT_SOURCES).length > 0) return [];
  return changed(['contracts/*.json'])
    .filter((line) => line[1] !== ' ')
    .map(
      (line) => `${line.slice(3)} is out of date in git, though the tests have rewritten it here. Commit it.`,
    );
}

/** Compares a project's Pact files with those that the consumer tests have just written to `freshFolder`. */
export function compareWithFresh(root: string, freshFolder: string): string[] {
  const stored = readPacts(join(root, 'contracts'));
  const fresh = readPacts(freshFolder);
  const problems = [...new Set([...stored.keys(), ...fresh.keys()])].flatMap((name) => {
    const file = `contracts/${name}.json`;
    if (!fresh.has(name))
      return `No test in ${CONSUMER_TESTS} writes ${file}. Delete it, or restore its tests.`;
    if (!stored.has(name)) return `${file} is missing. ${REWRITE}`;
    return isDeepStrictEqual(stored.get(name), fresh.get(name)) ? [] : `${file} is out of date. ${REWRITE}`;
  });
  return problems.length > 0 ? problems : staleInGit(root);
}

export async function findStalePacts(): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-pacts-'));
  try {
    const env = { NODE_ENV: 'test', PORCHLIGHT_PACT_DIR: folder };
    const passed = await run('vitest', ['run', '--reporter=dot', CONSUMER_TESTS], env);
    return passed ? compareWithFresh('.', folder) : ['The consumer tests fail, so they give no Pact files.'];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
