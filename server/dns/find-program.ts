import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** Debian leaves these off an ordinary user's PATH. */
const SYSTEM_FOLDERS = ['/usr/local/sbin', '/usr/sbin', '/sbin'];

export const RECURSOR_MISSING =
  'PowerDNS Recursor was not found. Install it (on Debian: sudo apt-get install pdns-recursor, then ' +
  'sudo systemctl disable --now pdns-recursor), or set PORCHLIGHT_RECURSOR to the path of pdns_recursor.';

export function findProgram(name: string): string | undefined {
  const folders = [...(process.env['PATH'] ?? '').split(delimiter).filter(Boolean), ...SYSTEM_FOLDERS];
  return folders.map((folder) => resolve(folder, name)).find(existsSync);
}

export function findRecursor(): string | undefined {
  const chosen = process.env['PORCHLIGHT_RECURSOR'];
  return chosen ? [resolve(chosen)].find(existsSync) : findProgram('pdns_recursor');
}
