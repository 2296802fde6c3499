import { expect, test } from './fixtures';
import { expectSaved, patchProfile, PHONE } from './household';

test('the dropdown swaps the profile in the address, by keyboard', async ({ page, server }) => {
  await patchProfile(server, 2, { profile_name: "Kid's <TV> & Co" });
  await page.goto('/0/home');
  await expect(page.getByRole('banner')).toContainText('Default Profile');
  await page.getByRole('button', { name: /Current profile/ }).press('Enter');
  await page.getByRole('menuitemradio', { name: "Kid's <TV> & Co" }).press('Enter');
  await expect(page).toHaveURL('/2/home');
  await expect(page.getByRole('banner')).toContainText("Kid's <TV> & Co");
});

test('on a phone the sidebar slides over, and closes on Escape or a link', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  const opener = page.getByRole('button', { name: 'Open menu' });
  await expect(opener).toBeVisible();
  await expect(page.getByRole('navigation')).toBeHidden();
  await opener.click();
  await page.getByRole('dialog').press('Escape');
  await expect(opener).toBeFocused();

  await opener.click();
  await page.getByRole('link', { name: 'Malware Protection' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('region', { name: 'Security', exact: true })).toBeFocused();

  await opener.click();
  await page.getByRole('button', { name: /Current profile/ }).click();
  await page.getByRole('menuitemradio').nth(1).click();
  await expect(page).toHaveURL(/\/1\/home/);
  await expect(page.getByRole('dialog')).toBeHidden();
});

for (const path of ['/nowhere', '/1x/home', '/99/home', '/0/nowhere']) {
  test(`${path} is the 404 page`, async ({ page }) => {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
    await page.getByRole('link', { name: 'Go back home' }).click();
    await expect(page.getByRole('switch', { name: 'Malware protection' })).toBeVisible();
  });
}

for (const call of ['info', 'settings/ui']) {
  test(`skeletons show while /api/${call} loads, and the error page when it fails`, async ({ page }) => {
    let fail;
    const failure = new Promise((resolve) => (fail = resolve));
    await page.route(`**/api/${call}`, (route) => failure.then(() => route.fulfill({ status: 404 })));
    await page.goto('/');
    await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
    fail();
    await expect(page.getByRole('heading', { name: 'Oh no! Something wrong happened.' })).toBeVisible();
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('switch', { name: 'Malware protection' })).toBeVisible();
  });
}

test('a profile with nothing but its id opens', async ({ page }) => {
  const settings = [{ profile: 7, meta: null, schedules: null }];
  await page.route('**/api/info', (route) => route.fulfill({ json: { data: { settings } } }));
  await page.goto('/7/home');
  await expect(page.getByRole('banner')).toContainText('Profile #: 7');
  await expect(page.getByRole('switch', { name: 'Malware protection' })).not.toBeChecked();
});

test('the language is stored, and blocked storage breaks nothing', async ({ page, server }) => {
  await patchProfile(server, 0, { meta: { onboarding: { home: true } } });
  await page.goto('/');
  await expect(page.getByText('Demo: this is a sample household.')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('i18nextLng'))).toBe('en-US');

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.reload();
  await page.getByRole('switch', { name: 'Malware protection' }).click();
  await expectSaved(page);
});

test.describe('signed out', () => {
  test.use({ signedIn: false });

  test('sign-in returns to the page that the 403 interrupted', async ({ page }) => {
    await page.goto('/2/home');
    await expect(page).toHaveURL('/login');
    await page.getByRole('button', { name: 'Login with Open ID' }).click();
    await page.getByRole('button', { name: 'Sign in' }).click();
    await expect(page).toHaveURL('/2/home');
  });

  test('a failed callback is sent once and shows the reason', async ({ page }) => {
    const queries = [];
    await page.route('**/api/auth/callback?*', (route) => {
      queries.push(new URL(route.request().url()).search);
      return route.fulfill({ status: 403, json: { detail: 'You are not on the list.' } });
    });
    await page.goto('/auth/callback?code=a%2Bb&extra=1');
    await expect(page.getByRole('alert')).toHaveText('You are not on the list.');
    await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
    expect(queries).toEqual(['?code=a%2Bb&extra=1']);
  });
});
