import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './fixtures';

test.use({ signedIn: false });

test('the API reference is one request, fits both widths, and links to its source', async ({
  page,
  server,
}) => {
  const requests = [];
  const complaints = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => complaints.push(message.text()));
  const answer = await page.goto('/docs/api');
  expect(answer.headers()['content-security-policy']).toContain("default-src 'self'");

  for (const width of [1280, 375]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
  const name = 'PATCH /api/profiles/{profileId}';
  await page.getByRole('link', { name }).click();
  const section = page.getByRole('article').filter({ has: page.getByRole('heading', { name }) });
  await expect(section.getByRole('term').filter({ hasText: /^If-Match/ })).toContainText(
    'Extension: conditional-writes',
  );
  await section.getByRole('link', { name: 'ProfilePatch' }).click();
  await expect(page.getByRole('heading', { name: 'ProfilePatch', exact: true })).toBeInViewport();
  expect(requests).toEqual([`${server.url}/docs/api`]);
  expect(complaints).toEqual([]);

  // The other sections repeat these shapes, and the whole page takes axe a long time.
  const axe = new AxeBuilder({ page })
    .include('nav')
    .include('#updateProfile')
    .include('#schema-ProfilePatch');
  expect((await axe.analyze()).violations).toEqual([]);

  const source = page.waitForResponse('**/docs/openapi.yaml');
  await page.getByRole('link', { name: 'openapi.yaml' }).click();
  expect(await (await source).text()).toBe(readFileSync('openapi.yaml', 'utf8'));
});
