import { spawnSync } from 'node:child_process';

/** What git prints, or undefined if it fails or is not installed. */
export function git(root: string, args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: root, encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout : undefined;
}
