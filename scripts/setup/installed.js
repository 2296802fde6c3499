import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function readPackages(lockfile) {
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(lockfile, 'utf8'));
  return /** @type {{ packages: ReturnType<typeof readPackages> }} */ (lock).packages;
}

/**
 * Compares the lockfile with the record that npm writes at the end of an install, so an install
 * made by hand counts and an interrupted one does not.
 * @param {string} root
 * @returns {'missing' | 'stale' | 'current'}
 */
export function installState(root) {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return 'missing';
  const installed = readPackages(record);
  const isCurrent = Object.entries(readPackages(join(root, 'package-lock.json'))).every(([path, wanted]) => {
    // Optional packages are mostly binaries for other systems.
    if (path === '' || (wanted.optional && !installed[path])) return true;
    return installed[path]?.version === wanted.version && existsSync(join(root, path));
  });
  return isCurrent ? 'current' : 'stale';
}
