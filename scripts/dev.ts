import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { createServer, type ServerOptions, type ViteDevServer } from 'vite';
import { freePort } from './dev/free-port';
import { parseBackend, proxyToBackend, proxyToDemo } from './dev/proxy';
import { regenerateOnSave } from './dev/regenerate';
import { stopWithNpm } from './setup/follow-npm.js';
import { runTypeScript } from './setup/run.js';

const HOST = '127.0.0.1';

async function startVite(proxy: ServerOptions['proxy']): Promise<{ vite: ViteDevServer; url: string }> {
  const vite = await createServer({
    clearScreen: false,
    plugins: [regenerateOnSave()],
    server: { host: HOST, proxy },
  });
  await vite.listen();
  return { vite, url: `http://${HOST}:${(vite.httpServer?.address() as AddressInfo).port}` };
}

async function developOnDemo(flags: string[]): Promise<void> {
  const port = await freePort();
  const { vite, url } = await startVite(proxyToDemo(`http://${HOST}:${port}`));
  const command = ['serve', '--demo', `--port=${port}`, `--url=${url}`, ...flags];
  const stoppedCleanly = await runTypeScript('server/cli/porchlight.ts', command);
  await vite.close();
  process.exitCode = stoppedCleanly ? 0 : 1;
}

async function developOnBackend(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { backend: { type: 'string' } } });
  const backend = parseBackend(values.backend ?? '');
  const { url } = await startVite(proxyToBackend(backend));
  console.log(`The console is running at ${url}, on the backend at ${backend.href}`);
}

stopWithNpm();
process.env['NODE_ENV'] = 'development';

try {
  const flags = process.argv.slice(2);
  const hasBackend = flags.some((flag) => /^--backend(=|$)/.test(flag));
  await (hasBackend ? developOnBackend(flags) : developOnDemo(flags));
} catch (error) {
  console.error(`Cannot start: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
