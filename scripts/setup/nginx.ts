import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installWithoutService } from './apt';

/** Debian keeps it in /usr/sbin, which is not on an ordinary user's path. */
export function findNginx(): string | undefined {
  const folders = [...(process.env['PATH'] ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, 'nginx')).find((program) => existsSync(program));
}

export async function ensureNginx(): Promise<void> {
  if (!findNginx() && process.getuid?.() === 0) await installWithoutService('nginx');
  if (!findNginx()) throw new Error("The tests need nginx. On Debian: 'sudo apt-get install nginx'.");
}
