import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt, ensureInstalled } from './ensure.js';
import { stopWithNpm } from './follow-npm.js';
import { TARGETS } from './targets.js';

/**
 * The server runs in this process, so signals and the exit code need no passing on.
 * @param {string[]} flags
 * @returns {Promise<void>}
 */
export async function serve(flags) {
  stopWithNpm();
  await ensureInstalled();
  await ensureBuilt();
  const entry = resolve(TARGETS.server.entry);
  process.argv = [process.execPath, entry, 'serve', ...flags];
  await import(pathToFileURL(entry).href);
}
