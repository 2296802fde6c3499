import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { createInviteLink } from '../../server/auth/invites';
import { startOutsideProvider, type OutsideProvider } from '../support/outside-provider';
import type { TestServer } from '../support/server';
import { expect, test } from './fixtures';

const EMAIL = 'parent@example.com';
const PASSWORD = 'lantern moth evening';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const emailField = (page: Page) => page.getByRole('textbox', { name: 'E-mail address' });
const expectHome = (page: Page) =>
  expect(page.getByRole('switch', { name: 'Malware protection' })).toBeVisible();
const inviteTo = (server: TestServer) => createInviteLink(server.db, new URL(server.url));

async function submit(page: Page, password: string) {
  await emailField(page).fill(EMAIL);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

test.use({ signedIn: false });

test("one press of 'Sign in' enters the demo", async ({ page }) => {
  await page.goto('/');
  await press(page, 'Login with Open ID');
  await press(page, 'Sign in');
  await expectHome(page);
});

test('logout ends the session even when another app on the host has overwritten the XSRF cookie', async ({
  page,
  server,
}) => {
  await page.goto('/');
  await press(page, 'Login with Open ID');
  await press(page, 'Sign in');
  await expectHome(page);
  await page.context().addCookies([{ name: 'XSRF-TOKEN', value: 'another-app', url: server.url }]);
  await press(page, 'Logout');
  await expect(page.getByRole('button', { name: 'Login with Open ID' })).toBeVisible();
  expect((await page.request.get('/api/info')).status()).toBe(403);
});

test.describe('with the embedded provider', () => {
  test.use({ serverOptions: { demo: false } });

  test('every logout is followed by a request for the password', async ({ page, server }) => {
    await page.goto(inviteTo(server));
    await submit(page, PASSWORD);
    await press(page, 'Logout');
    await press(page, 'Login with Open ID');

    await submit(page, 'a wrong password');
    await expect(page.getByRole('alert')).toHaveText('The e-mail address or the password is wrong.');
    await expect(emailField(page)).toHaveValue(EMAIL);
    await expect(page.getByLabel('Password')).toBeFocused();
    await submit(page, PASSWORD);
    await expectHome(page);

    await press(page, 'Logout');
    await press(page, 'Login with Open ID');
    await expect(page.getByLabel('Password')).toBeEmpty();
    expect((await page.request.get('/api/info')).status()).toBe(403);
  });

  test('a parent can see the password that they are choosing', async ({ page, server }) => {
    await page.goto(inviteTo(server));
    await press(page, 'Show');
    await expect(page.getByLabel('Password')).toHaveAttribute('type', 'text');
    await press(page, 'Hide');
    await expect(page.getByLabel('Password')).toHaveAttribute('type', 'password');
  });

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`its pages fit a phone and pass axe in ${colorScheme}`, async ({ page, server }) => {
      async function expectAccessible() {
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        for (const control of await page.locator('input, button, a, summary').all()) {
          expect((await control.boundingBox())!.height).toBeGreaterThanOrEqual(44);
        }
      }
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width: 360, height: 740 });

      const link = inviteTo(server);
      await page.goto(link);
      await submit(page, 'short');
      await expect(page.getByRole('alert')).toContainText('at least 10 characters');
      await expectAccessible();

      await page.request.post(link, { form: { email: EMAIL, password: PASSWORD } });
      await page.goto(link);
      await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
      await expectAccessible();

      await page.goto((await (await page.request.get('/api/auth/login')).json()).url);
      await page.getByText('Forgot your password?').click();
      await expectAccessible();
    });
  }
});

const outside = test.extend<{ provider: OutsideProvider }>({
  provider: async ({ browserName: _ }, use) => {
    const provider = await startOutsideProvider();
    await use(provider);
    await provider.stop();
  },
  serverOptions: ({ provider }, use) => use({ demo: false, provider: provider.config([EMAIL]) }),
});

outside.describe('with an outside provider', () => {
  outside.beforeEach(async ({ page, provider, server }) => {
    provider.register(server.url);
    await page.goto('/');
    await press(page, 'Login with Open ID');
  });

  outside('a listed parent enters, and is asked again after logout', async ({ page }) => {
    await page.getByRole('textbox', { name: 'Account' }).fill('parent');
    await press(page, 'Continue');
    await expectHome(page);
    await press(page, 'Logout');
    await press(page, 'Login with Open ID');
    await expect(page.getByRole('textbox', { name: 'Account' })).toBeVisible();
  });

  outside('someone who is not listed is told so', async ({ page }) => {
    await page.getByRole('textbox', { name: 'Account' }).fill('child');
    await press(page, 'Continue');
    await expect(page.getByText('add child@example.com to the allow list')).toBeVisible();
    expect((await page.request.get('/api/info')).status()).toBe(403);
  });
});
