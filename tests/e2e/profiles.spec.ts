import { expect, test } from './fixtures';
import { storedProfile } from './household';

const nameField = (page) => page.getByRole('textbox', { name: 'Profile name' });
const save = (page) => page.getByRole('button', { name: 'Save' });
const names = async (server) =>
  (await (await server.fetch('/api/settings')).json()).data.map((each) => each.profile_name);

test.use({
  viewport: { width: 360, height: 740 },
  timezoneId: 'Europe/Berlin',
  serverOptions: { profileLimit: 3 },
});

test('a double click on Save makes one profile, in the zone of the browser, and then the limit shows', async ({
  page,
  server,
}) => {
  await page.goto('/0/profiles');
  await expect(page.getByText('Default profile is not editable')).toBeVisible();
  await page.getByRole('link', { name: 'Add a new profile' }).click();
  for (const [typed, message] of [
    ['  ', 'Field is required'],
    ['x'.repeat(65), 'Use at most 64 characters.'],
  ]) {
    await nameField(page).fill(typed);
    await save(page).click();
    await expect(nameField(page)).toHaveAccessibleDescription(message);
  }
  await nameField(page).fill(' Guests ');
  await save(page).evaluate((button) => [button.click(), button.click()]);
  await expect(page).toHaveURL('/0/profiles');
  await expect(page.getByText(/^Profile limit reached, you can't create more profiles/)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Add a new profile' })).toBeHidden();
  expect((await names(server)).slice(3)).toEqual(['Guests']);
  expect((await storedProfile(server, 3)).timezone).toBe('Europe/Berlin');

  await page.goto('/0/profiles/add');
  await expect(page.getByText(/^Profile limit reached/)).toBeVisible();
  await expect(nameField(page)).toBeHidden();
});

test('a failed add keeps the name, and one whose answer was lost is not made twice', async ({
  page,
  server,
}) => {
  await page.goto('/0/profiles/add');
  await nameField(page).fill('Guests');
  await page.route('**/api/profiles', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await save(page).click();
  await expect(page.getByRole('alert')).toContainText('error 502');
  await page.route('**/api/profiles', (route) => route.fetch().then(() => route.abort()));
  await save(page).click();
  await expect(page).toHaveURL('/0/profiles');
  expect((await names(server)).slice(3)).toEqual(['Guests']);
});

test('names stay text, and deleting the current profile leads to the default one', async ({
  page,
  server,
}) => {
  let shown = 'Teenager';
  const odd = "Kid's <TV> & Co";
  await page.goto('/1/profiles');
  for (const name of [odd, odd, odd, 'W'.repeat(60), '🦊'.repeat(64), '🐼']) {
    const edit = page.getByRole('link', { name: `Edit ${shown}` });
    await expect(edit).toBeInViewport({ ratio: 1 });
    await edit.click();
    await expect(nameField(page)).toHaveValue(shown);
    await nameField(page).fill(name);
    await save(page).click();
    await expect(page).toHaveURL('/1/profiles');
    expect((await storedProfile(server, 1)).profile_name).toBe(name);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    shown = name;
  }
  await page.getByRole('button', { name: 'Delete 🐼' }).click();
  await expect(page.getByRole('dialog')).toContainText('Its devices move to the default profile.');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page).toHaveURL('/0/profiles');
  await expect(page.getByText('🐼')).toBeHidden();
  expect(await names(server)).toHaveLength(2);
});

test('the default profile and an unknown one have no form', async ({ page }) => {
  for (const [id, message] of [
    [0, 'Default profile is not editable'],
    [9, 'Unknown profile'],
  ]) {
    await page.goto(`/0/profiles/edit/${id}`);
    await expect(page.getByText(message)).toBeVisible();
    await expect(nameField(page)).toBeHidden();
  }
});
