import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from './fixtures';

const test = base.extend({
  webDir: async ({}, use) => {
    const webDir = mkdtempSync(join(tmpdir(), 'porchlight-web-'));
    cpSync('dist/web', webDir, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
    await use(webDir);
    rmSync(webDir, { recursive: true });
  },
  serverOptions: ({ webDir }, use) => use({ webDir }),
});

/** As a new release would, gives every script another name. */
function upgrade(webDir) {
  const assets = join(webDir, 'assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  for (const file of [join(webDir, 'index.html'), ...scripts.map((name) => join(assets, name))]) {
    writeFileSync(
      file,
      scripts.reduce((text, name) => text.replaceAll(name, `new-${name}`), readFileSync(file, 'utf8')),
    );
  }
  for (const name of scripts) renameSync(join(assets, name), join(assets, `new-${name}`));
}

test('a tab left open over an upgrade loads the new release when a chunk is gone', async ({
  page,
  webDir,
}) => {
  await page.goto('/0/profiles');
  await expect(page.getByRole('heading', { name: 'Profiles' })).toBeVisible();
  upgrade(webDir);
  await page.getByRole('link', { name: 'FAQ' }).click();
  await expect(page.getByRole('heading', { name: 'FAQ' })).toBeVisible();
});

test('a chunk that fails with no upgrade shows the error view, and does not loop', async ({ page }) => {
  await page.route('**/faq-page-*', (route) => route.abort());
  await page.goto('/0/faq');
  await expect(page.getByRole('heading', { name: 'Oh no! Something wrong happened.' })).toBeVisible();
});

test('the manifest and its icons let a phone add the console to its home screen', async ({ page }) => {
  await page.goto('/1/faq');
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  const { icons, display } = JSON.parse(data);
  expect([errors, display]).toEqual([[], 'standalone']);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
