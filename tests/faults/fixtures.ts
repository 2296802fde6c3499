import { onTestFinished } from 'vitest';
import { createSession, SESSION_COOKIE } from '../../server/auth/sessions';
import { openDatabase } from '../../server/db/open';
import { spawnCli } from '../support/cli';

/** The built command, which starts fastest, until the test ends. */
export function serve(dataDir: string, flags: string[] = [], env: Record<string, string> = {}) {
  const cli = spawnCli(['serve', '--port', '0', '--data', dataDir, ...flags], { built: true, env });
  onTestFinished(async () => void (await cli.kill()));
  return cli;
}

export function sessionHeaders(db) {
  const { token, xsrfToken } = createSession(db, 'parent');
  return { cookie: `${SESSION_COOKIE}=${token}`, 'x-xsrf-token': xsrfToken };
}

/** The headers of a parent who is signed in to whichever server opens this folder. */
export function signInTo(dataDir: string) {
  const db = openDatabase(dataDir);
  const headers = { ...sessionHeaders(db), 'content-type': 'application/json' };
  db.close();
  return headers;
}

export const domains = (tag: string, count: number) =>
  Array.from({ length: count }, (_, index) => `site-${index}.${tag}.example`);

/** The same numbers in [0, 1) for the same seed. */
export function seededRandom(seed: number) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
