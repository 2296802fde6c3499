import { preview } from 'vite';
import { proxyToBackend } from '../../scripts/dev/proxy';
import { skipTour } from '../support/browser-session';
import { expect, test } from './fixtures';

test.use({ signedIn: false });

test('`npm run dev -- --backend` signs in and saves without leaving its own address', async ({
  page,
  server,
}) => {
  // The built console stands in for Vite's slower transforms. Another host name means other cookies.
  const vite = await preview({
    configFile: false,
    build: { outDir: 'dist/web' },
    preview: { host: '127.0.0.1', port: 0, proxy: proxyToBackend(new URL(server.url)) },
  });
  try {
    const origin = `http://localhost:${vite.httpServer.address().port}`;
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await skipTour(page.context());
    await page.goto(origin);
    await page.getByRole('button', { name: 'Login with Open ID' }).click();
    await page.getByRole('button', { name: 'Sign in', exact: true }).click();
    await page.getByRole('switch', { name: 'Malware protection' }).click();
    await expect(page.getByRole('status')).toContainText('Changes saved successfully');
    expect([...origins]).toEqual([origin]);
  } finally {
    await vite.close();
  }
});
