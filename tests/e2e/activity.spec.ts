import { recordActivity } from '../../server/db/activity';
import { writeFullList } from '../../server/lists/library';
import { ALLOWED, BLOCKED } from '../support/dns';
import { expect, test } from './fixtures';
import { expectSaved, patchProfile, PHONE } from './household';
import { countTaps } from './taps';

test.use({ viewport: PHONE });

const sitesOf = (page) => page.getByRole('list', { name: 'Blocked sites' }).getByRole('listitem');

for (const explain of [true, false])
  test.describe(`with the real Recursor and explain ${explain ? 'on' : 'off'}`, () => {
    test.use({ serverOptions: { demo: false, withDns: true, features: { explain } } });

    test('a blocked site is allowed in two taps from Home, and a threat only after a question', async ({
      page,
      server,
    }) => {
      writeFullList(server.dataDir, 'malware', ['bad.example']);
      await patchProfile(server, 0, { filter_content: true, blacklist_domains: ['games.example'] });
      await server.dns.catchUp();
      for (const name of ['www.games.example', 'www.bad.example'])
        expect(await server.dns.answers(name)).toEqual([BLOCKED]);
      await server.dns.catchUp();

      await page.goto('/');
      const taps = await countTaps(page);
      await page.getByRole('link', { name: 'What was blocked?' }).click();
      const games = sitesOf(page).filter({ hasText: 'games.example' });
      await expect(games).toContainText(/On the Block List.*Blocked 1 time/);
      await expect(games.getByRole('link', { name: 'Why?' })).toHaveCount(explain ? 1 : 0);
      await games.getByRole('button', { name: 'Allow games.example' }).click();
      await expectSaved(page);
      expect(await taps()).toBe(2);
      expect(await server.dns.answers('www.games.example')).toEqual([ALLOWED]);
      await expect(games.getByRole('button', { name: 'On the Allow List' })).toBeFocused();

      await page.getByRole('button', { name: 'Allow www.bad.example' }).click();
      await expect(page.getByRole('dialog')).toContainText('www.bad.example');
      expect(await server.dns.answers('www.bad.example')).toEqual([BLOCKED]);
      await page
        .getByRole('dialog')
        .getByRole('button', { name: /^Allow/ })
        .click();
      await expect.poll(() => server.dns.answers('www.bad.example')).toEqual([ALLOWED]);
      expect(await server.dns.answers('bad.example')).toEqual([BLOCKED]);
    });
  });

test('the record is paged, filtered through the address, switched off and cleared', async ({
  page,
  server,
}) => {
  const old = {
    profileId: 0,
    deviceId: 'gone',
    reason: 'new-rule',
    at: Math.floor(Date.now() / 1000) - 200_000,
  };
  recordActivity(
    server.db,
    Array.from({ length: 20 }, (_, index) => ({ ...old, name: `site-${index}.example` })),
  );
  await page.goto('/1/activity');
  await page.getByRole('button', { name: 'Older' }).click();
  await expect(sitesOf(page)).toHaveCount(5);
  await page.getByRole('combobox', { name: 'Device' }).selectOption('Kitchen tablet');
  await page.getByRole('searchbox').pressSequentially('toon');
  await expect(page).toHaveURL(/activity\?device=[^&]+&search=toon$/);
  await page.reload();
  await expect(sitesOf(page)).toHaveText([/cartoons.example.*Young child.*Bedtime.*Blocked 3 times/]);
  await expect(page.getByRole('button', { name: /^Allow/ })).toHaveCount(0);
  await page.getByRole('searchbox').fill('%');
  await expect(page.getByText('No blocks match')).toBeVisible();

  await page.goto('/1/activity');
  const recording = page.getByRole('switch', { name: 'Keep a record of blocks' });
  await page.route('**/api/activity', (route) =>
    route.request().method() === 'PATCH' ? route.fulfill({ status: 422 }) : route.fallback(),
  );
  await recording.click();
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await expect(recording).toBeChecked();
  await page.unrouteAll();
  await recording.click();
  await expect(page.getByText('The record is off')).toBeVisible();
  await page.getByRole('button', { name: 'Clear the record' }).click();
  await page.getByRole('button', { name: 'Clear', exact: true }).click();
  await expect(page.getByText('No blocks on record')).toBeVisible();
  expect(await (await server.fetch('/api/activity')).json()).toMatchObject({ items: [], recording: false });
});
