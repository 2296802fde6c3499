import { spawnSync } from 'node:child_process';
import { installState } from './installed.js';
import { run, runTypeScript } from './run.js';
import { isStale, TARGET_NAMES } from './targets.js';

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function npm(args) {
  // Building needs the dev dependencies, which NODE_ENV=production would leave out.
  if (await run('npm', [...args, '--include=dev', '--no-audit', '--no-fund'])) return;
  throw new Error(
    `\`npm ${args.join(' ')}\` failed; its reason is above. Compiling SQLite needs python3, make and g++.`,
  );
}

/**
 * Tried in another process, because an addon built for another Node can crash the one that loads it.
 * @returns {boolean}
 */
function sqliteLoads() {
  const probe = "new (require('better-sqlite3'))(':memory:').close()";
  return spawnSync(process.execPath, ['--eval', probe], { stdio: 'ignore' }).status === 0;
}

/** @returns {Promise<void>} */
export async function ensureInstalled() {
  const state = installState('.');
  if (state !== 'current') {
    console.log('Installing dependencies. The first time, this takes a few minutes.');
    // Unlike `ci`, `install` keeps the packages that are right, the compiled SQLite among them.
    await npm(state === 'missing' ? ['ci'] : ['install', '--no-save']);
  }
  if (!sqliteLoads()) {
    console.log(`Compiling SQLite for Node.js ${process.versions.node}.`);
    await npm(['rebuild', 'better-sqlite3', '--ignore-scripts=false']);
  }
}

/** @returns {Promise<void>} */
export async function ensureBuilt() {
  const stale = TARGET_NAMES.filter(isStale);
  if (stale.length === 0) return;
  console.log('Building Porchlight.');
  if (!(await runTypeScript('scripts/build.ts', stale))) {
    throw new Error('The build failed; its reason is above.');
  }
}
