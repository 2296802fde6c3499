import { preview } from 'vite';
import { freePort } from '../../scripts/dev/free-port';
import { proxyToBackend } from '../../scripts/dev/proxy';
import { skipTour } from '../support/browser-session';
import { startOutsideProvider } from '../support/outside-provider';
import { startTestServer } from '../support/server';
import { expect, test as base } from './fixtures';

const test = base.extend({
  /** The proxy of `npm run dev -- --backend`, with the built console in place of Vite's slower transforms. */
  proxyTo: async ({ page }, use) => {
    let vite;
    await skipTour(page.context());
    await use(async (backend, port = 0) => {
      vite = await preview({
        configFile: false,
        build: { outDir: 'dist/web' },
        preview: { host: '127.0.0.1', port, strictPort: true, proxy: proxyToBackend(new URL(backend)) },
      });
      // A host name other than the backend's, so that they share no cookies.
      return `http://localhost:${vite.httpServer.address().port}`;
    });
    await vite?.close();
  },
});

test.use({ signedIn: false });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function expectToSave(page) {
  await page.getByRole('switch', { name: 'Malware protection' }).click();
  await expect(page.getByRole('status')).toContainText('Changes saved successfully');
}

test("the built-in sign-in and a save never leave the proxy's address", async ({ page, server, proxyTo }) => {
  const origin = await proxyTo(server.url);
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto(origin);
  await press(page, 'Login with Open ID');
  await press(page, 'Sign in');
  await expectToSave(page);
  expect([...origins]).toEqual([origin]);
});

test("an outside provider works once the backend's address is the proxy's", async ({ page, proxyTo }) => {
  const port = await freePort();
  const url = new URL(`http://localhost:${port}`);
  const provider = await startOutsideProvider();
  const backend = await startTestServer({ url, provider: provider.config(['parent@example.com']) });
  try {
    provider.register(url.origin);
    await page.goto(await proxyTo(`http://127.0.0.1:${backend.port}`, port));
    await press(page, 'Login with Open ID');
    await page.getByRole('textbox', { name: 'Account' }).fill('parent');
    await press(page, 'Continue');
    await expectToSave(page);
  } finally {
    await backend.close();
    await provider.stop();
  }
});
