import { expect, test } from './fixtures';
import { expectSaved, patchProfile, storedProfile } from './household';

const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const reports = '**/api/reports/filter-events?*';
const CLEAR = 'Network is clear and no suspicious activity detected';

test('both switches save at once, on the profile in the address', async ({ page, server }) => {
  await page.goto('/1/home');
  await page.getByRole('switch', { name: 'Malware protection' }).click();
  await page.getByRole('switch', { name: 'Content filtering' }).press('Space');
  await expect(page.getByText('Protection not enabled')).toBeVisible();
  await expect(page.getByText('Filtering disabled')).toBeVisible();
  await expectSaved(page);
  expect(await storedProfile(server, 1)).toMatchObject({ filter_security: false, filter_content: false });
  expect(await storedProfile(server, 0)).toMatchObject({ filter_security: true, filter_content: true });
});

test('a paused profile does not claim to be filtering', async ({ page, server }) => {
  const rules = [{ days: [0, 1, 2, 3, 4, 5, 6], end_ts: Math.floor(Date.now() / 1000) + 600, active: true }];
  const json = { schedules: { 'protect-content-filtering-pause': { rules } } };
  await patchProfile(server, 0, json);
  await page.goto('/');
  await expect(page.getByText(/Filtering is paused until/)).toBeVisible();
  await expect(page.getByText('Filtering enabled')).toBeHidden();
});

test.describe('on a backend that does not report on its filter', () => {
  test.use({ serverOptions: { features: { 'resolver-status': false } } });

  test('the network is called clear only when it was checked', async ({ page }) => {
    await page.route(reports, (route) => route.fulfill({ json: { items: [] } }));
    await page.goto('/');
    await expect(page.getByText(CLEAR)).toBeVisible();

    await page.route(/filter_type=malware/, (route) => route.fulfill({ status: 404 }));
    await page.reload();
    await expect(page.getByText('No data available')).toBeVisible();

    await page.getByRole('switch', { name: 'Malware protection' }).click();
    await expect(page.getByText('Not being checked')).toBeVisible();
    await expect(page.getByText(CLEAR)).toBeHidden();
  });
});

test("today's threats are announced", async ({ page }) => {
  const items = [{ id: 'a', timestamp_iso: new Date().toISOString(), qname: 'bad.example' }];
  await page.route(reports, (route) => route.fulfill({ json: { items } }));
  await page.goto('/');
  await expect(page.getByText('Malware protection blocked potential threats today')).toBeVisible();
  await expect(page.getByText('3 attempts across the household.')).toBeVisible();
});

test('branding is shown, and unsafe values fall back', async ({ page }) => {
  const settings = {
    features: [],
    theme: { light: { primary: 'yellow', primaryForeground: '#fff', danger: 'red; display: none' } },
    assets: {
      logo: { img: PIXEL, alt: 'Example Net', dimension: '120x30' },
      promo: { home: { img: PIXEL, alt: 'Offer', url: 'https://example.com/offer' } },
    },
  };
  await page.route('**/api/settings/ui', (route) => route.fulfill({ json: settings }));
  await page.goto('/');
  await expect(page.getByRole('img', { name: 'Example Net' })).toHaveAttribute('width', '120');
  await expect(page.getByRole('link', { name: 'Offer' })).toHaveAttribute('target', '_blank');
  await expect(page.locator('html')).toHaveCSS('--primary', '#ffff00');
  await expect(page.locator('html')).toHaveCSS('--primary-foreground', '#000000');
  await expect(page.locator('html')).toHaveCSS('--danger', '#ef4444');
  await expect(page.getByRole('switch', { name: 'Content filtering' })).toBeHidden();

  settings.assets.promo.home.url = 'javascript:alert(1)';
  await page.reload();
  await expect(page.getByRole('img', { name: 'Offer' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Offer' })).toBeHidden();
});
