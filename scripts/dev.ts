import { once } from 'node:events';
import { createServer as createNetServer, type AddressInfo } from 'node:net';
import { createServer } from 'vite';
import { stopWithNpm } from './setup/follow-npm.js';
import { runTypeScript } from './setup/run.js';

const HOST = '127.0.0.1';
const SERVER_PATHS = '^/(api|oidc|invite|branding)([/?]|$)';

async function freePort(): Promise<number> {
  const probe = createNetServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

stopWithNpm();
process.env['NODE_ENV'] = 'development';

const serverPort = await freePort();
const vite = await createServer({
  clearScreen: false,
  // The Host header stays Vite's, which the server knows as its public address.
  server: { host: HOST, proxy: { [SERVER_PATHS]: { target: `http://${HOST}:${serverPort}` } } },
});
await vite.listen();
const { port } = vite.httpServer?.address() as AddressInfo;

const stoppedCleanly = await runTypeScript('server/cli/porchlight.ts', [
  'serve',
  '--demo',
  `--port=${serverPort}`,
  `--url=http://${HOST}:${port}`,
  ...process.argv.slice(2),
]);
await vite.close();
process.exitCode = stoppedCleanly ? 0 : 1;
