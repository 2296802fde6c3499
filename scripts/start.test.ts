import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';

// Long enough for a build, should dist be stale.
const timeout = 240_000;

function npmStart(flags) {
  const env = Object.entries(process.env).filter(([name]) => !name.startsWith('PORCHLIGHT_'));
  const npm = spawn('npm', ['start', '--', ...flags], { env: Object.fromEntries(env), detached: true });
  // The server shares npm's output, so this comes only once both have gone.
  const closed = once(npm, 'close');
  let running = true;
  void closed.then(() => (running = false));
  onTestFinished(() => void (running && process.kill(-npm.pid, 'SIGKILL')));
  return { npm, closed, errors: text(npm.stderr) };
}

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])('%s to npm stops the server', { timeout }, async (signal) => {
  const { npm, closed, errors } = npmStart(['--demo', '--port', '0']);
  let url;
  for await (const line of createInterface(npm.stdout)) {
    url = line.match(/is running at (http\S+)/)?.[1];
    if (url) break;
  }
  npm.stdout.resume();
  if (!url) throw new Error(`It did not start: ${await errors}`);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);

  npm.kill(signal);
  await closed;
  await expect(fetch(`${url}/healthz`)).rejects.toThrow('fetch failed');
});

test("the server's refusal and exit code come through", { timeout }, async () => {
  const { npm, closed, errors } = npmStart(['--demo', '--port', 'eighty']);
  npm.stdout.resume();
  expect(await closed).toEqual([1, null]);
  expect(await errors).toContain('eighty');
});
