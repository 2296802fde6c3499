import { expect, test } from './fixtures';

test.describe('in an Austrian browser', () => {
  test.use({ locale: 'de-AT' });

  test('pages, catalogue and dates are German until the picker says otherwise', async ({ page }) => {
    await page.goto('/1/content-filtering/schedule/homework');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de-AT');
    await expect(page.getByRole('switch', { name: 'Glücksspiel' })).toBeVisible();
    await expect(page.getByText('Montag: 16:00 – 18:00')).toBeAttached();

    await page.getByRole('combobox', { name: 'Sprache' }).selectOption('English');
    await expect(page.getByRole('switch', { name: 'Gambling' })).toBeVisible();
    await page.goto('/');
    await expect(page.getByRole('switch', { name: 'Malware protection' })).toBeVisible();
  });
});

test.describe('signed out', () => {
  test.use({ signedIn: false, viewport: { width: 360, height: 740 } });

  test('Arabic runs right to left from the sign-in pages to Home', async ({ page }) => {
    const expectArabic = async () => {
      await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(/\p{Script=Arabic}/u);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    };
    await page.goto('/login?lng=ar');
    await expectArabic();
    await page.getByRole('button').click();
    await expect(page).toHaveURL(/\/oidc\//);
    await expectArabic();
    await page.locator('[type=submit]').click();
    await expect(page.getByRole('switch')).toHaveCount(2);
    await expectArabic();
  });
});
