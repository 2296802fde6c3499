import { expect, test } from './fixtures';
import { patchProfile, PHONE, storedProfile } from './household';

test.use({ viewport: PHONE });

test('Save adds a site that is typed but not yet added', async ({ page, server }) => {
  await patchProfile(server, 1, { blacklist_domains: [] });
  await page.goto('/1/content-filtering#custom');
  const box = page.getByRole('textbox', { name: 'Add to Block List' });
  await expect(page.getByText('No unsaved changes.')).toBeVisible();
  await box.fill('a.example');
  await expect(page.getByText('No unsaved changes.')).toBeHidden();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(() => storedProfile(server, 1)).toMatchObject({ blacklist_domains: ['a.example'] });
  await expect(box).toHaveValue('');
  await expect(page.getByText('No unsaved changes.')).toBeVisible();
});

test('a main schedule of nothing but an exception says so', async ({ page, server }) => {
  const rules = [{ days: [1], start_time: 3600, end_time: 7200, active: false }];
  await patchProfile(server, 1, { schedules: { 'protect-content-filtering-schedule': { rules } } });
  await page.goto('/1/content-filtering/schedule/main');
  await expect(page.getByText('No rule turns filtering on each week.')).toBeVisible();
  await page.getByRole('button', { name: 'Edit rule' }).click();
  await expect(page.getByRole('dialog')).toContainText('This rule is an exception');
});
