import { describe, expect, test } from 'vitest';
import { MAIN_CATEGORY_LIST } from '@/domain/names';
import { presetCategories } from '../../server/catalog/presets';
import { addProfile, expectProblem, patch, read, serverForTest, tempFolder } from './fixtures';

describe('profiles', () => {
  test('a new household has a protected, nameless default profile', async () => {
    const server = await serverForTest();
    const { data } = await read(server, '/api/info');
    expect(data.profile_limit).toBe(10);
    expect(data.settings).toMatchObject([
      {
        profile: 0,
        filter_content: true,
        filter_security: true,
        settings_preset: 'protect-perdevice-medium',
        named_category_lists: { [MAIN_CATEGORY_LIST]: presetCategories('protect-perdevice-medium') },
        timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      },
    ]);
    expect(data.settings[0]).not.toHaveProperty('profile_name');
    expect((await read(server, '/api/settings')).data).toEqual(data.settings);
    expect((await read(server, '/api/profiles')).data).toEqual(data.settings);
  });

  test("a new profile's preset follows the mode, and agrees with its list", async () => {
    const server = await serverForTest({ features: { devices: false } });
    expect((await addProfile(server)).settings_preset).toBe('protect-medium');
    expect((await addProfile(server, { settings_preset: 'protect-low' })).named_category_lists).toEqual({
      [MAIN_CATEGORY_LIST]: presetCategories('protect-low'),
    });
    const ownList = { named_category_lists: { [MAIN_CATEGORY_LIST]: ['a'] } };
    expect(await addProfile(server, ownList)).toMatchObject({ ...ownList, settings_preset: 'custom' });
  });

  test('a name is trimmed, counted in code points and otherwise kept', async () => {
    const server = await serverForTest();
    for (const name of [`<b>"O'Hara" & co</b>`, '🦊'.repeat(64), '123']) {
      const { profile } = await addProfile(server, { profile_name: name });
      expect((await read(server, `/api/settings/${profile}`)).data.profile_name).toBe(name);
    }
    expect((await addProfile(server, { profile_name: '  Teenager ' })).profile_name).toBe('Teenager');
  });

  test('a patch merges the three maps by key, replaces lists and keeps unknown keys', async () => {
    const server = await serverForTest();
    const bedtime = { rules: [{ days: [3, 1], active: true, note: { by: null } }], colour: 'blue' };
    const before = await addProfile(server, {
      whitelist_domains: ['old.example'],
      schedules: { bedtime, homework: { rules: [{ active: true }], gone: true } },
      meta: { onboarding: { home: true }, theirs: [1, '2'] },
    });
    await patch(server, '/api/profiles/1', {
      whitelist_domains: ['z.example', 'Not A Domain', 'z.example'],
      named_category_lists: { other: ['b', 'a'] },
      schedules: { homework: { rules: [] } },
      meta: { onboarding: { devices: true } },
    });
    expect((await read(server, '/api/settings/1')).data).toEqual({
      ...before,
      whitelist_domains: ['z.example', 'Not A Domain', 'z.example'],
      named_category_lists: { ...before.named_category_lists, other: ['b', 'a'] },
      schedules: { bedtime, homework: { rules: [] } },
      meta: { selected_preset: before.meta.selected_preset, onboarding: { devices: true }, theirs: [1, '2'] },
    });
  });

  test('the default profile can be changed, but not renamed or deleted', async () => {
    const server = await serverForTest();
    await patch(server, '/api/settings/0', { timezone: 'Asia/Kolkata', filter_content: false });
    for (const path of ['/api/profiles/0', '/api/settings/0']) {
      await expectProblem(
        patch(server, path, { profile_name: 'Mine', filter_content: true }),
        409,
        'renamed',
      );
    }
    await expectProblem(server.fetch('/api/profiles/0', { method: 'DELETE' }), 409, 'deleted');
    expect((await read(server, '/api/settings/0')).data).toMatchObject({
      timezone: 'Asia/Kolkata',
      filter_content: false,
    });
  });

  test('the limit holds when requests arrive together', async () => {
    const server = await serverForTest({ profileLimit: 2 });
    const add = () => server.fetch('/api/profiles', { method: 'POST', json: { profile_name: 'Child' } });
    const answers = await Promise.all([add(), add(), add(), add()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409]);
    await expectProblem(add(), 409, 'Profile limit reached');
  });

  test('an id is never reused, even after a restart', async () => {
    const dataDir = tempFolder();
    const first = await serverForTest({ dataDir });
    await addProfile(first);
    expect((await first.fetch('/api/profiles/1', { method: 'DELETE' })).status).toBe(200);
    await first.close();

    const second = await serverForTest({ dataDir });
    expect((await addProfile(second)).profile).toBe(2);
    await expectProblem(second.fetch('/api/settings/1'), 404, 'Unknown profile');
    await expectProblem(patch(second, '/api/profiles/1', {}), 404, 'Unknown profile');
    await expectProblem(second.fetch('/api/profiles/1', { method: 'DELETE' }), 404, 'Unknown profile');
  });
});

describe('conditional writes', () => {
  const etagOf = async (server) => (await server.fetch('/api/settings/0')).headers.get('etag');

  test('of two writes built on one read, the second is refused and writes nothing', async () => {
    const server = await serverForTest();
    const headers = { 'if-match': await etagOf(server) };
    const first = await patch(server, '/api/profiles/0', { blacklist_domains: ['a.example'] }, headers);
    expect(first.headers.get('etag')).toBe(await etagOf(server));
    for (const path of ['/api/profiles/0', '/api/settings/0']) {
      await expectProblem(patch(server, path, { blacklist_domains: ['b.example'] }, headers), 412, 'changed');
    }
    expect((await read(server, '/api/settings/0')).data.blacklist_domains).toEqual(['a.example']);
  });

  test('a weak tag, a list and * match, and a write that changes nothing keeps the tag', async () => {
    const server = await serverForTest();
    const etag = await etagOf(server);
    for (const ifMatch of [`W/${etag}`, `"other", ${etag}`, '*']) {
      const response = await patch(
        server,
        '/api/profiles/0',
        { filter_content: true },
        { 'if-match': ifMatch },
      );
      expect([response.status, response.headers.get('etag')]).toEqual([200, etag]);
    }
  });

  test('switched off, there is no ETag and If-Match is ignored', async () => {
    const server = await serverForTest({ features: { 'conditional-writes': false } });
    expect((await read(server, '/api/settings/ui')).features).toContainEqual({
      id: 'conditional-writes',
      enabled: false,
    });
    expect(await etagOf(server)).toBeNull();
    const response = await patch(
      server,
      '/api/profiles/0',
      { filter_content: false },
      { 'if-match': '"99"' },
    );
    expect([response.status, response.headers.get('etag')]).toEqual([200, null]);
  });
});

test('a mistyped preset does not make a profile that blocks nothing', async () => {
  const server = await serverForTest();
  const json = { profile_name: 'Child', settings_preset: 'protect-strikt' };
  await expectProblem(
    server.fetch('/api/profiles', { method: 'POST', json }),
    422,
    'settings_preset must be',
  );
  expect((await read(server, '/api/settings')).data).toHaveLength(1);
});
