import { expect, test } from 'vitest';
import { CATEGORY_ICONS } from '@/domain/category-icons';
import { read, serverForTest } from './fixtures';

test('the catalogue is complete, and its presets build on each other', async () => {
  const { categories, presets } = (await read(await serverForTest(), '/api/categories')).data;
  const names: string[] = categories.map(({ name }) => name);
  const group = (list: string[], prefix: string) =>
    list.filter((name) => name.startsWith(`protect-${prefix}-`));

  expect(group(names, 'category').length).toBeGreaterThanOrEqual(20);
  expect(group(names, 'platform').length).toBeGreaterThanOrEqual(25);
  expect(group(names, 'safesearch')).toEqual(
    ['google', 'bing', 'duckduckgo', 'youtube'].map((id) => `protect-safesearch-${id}`),
  );
  expect(new Set(categories.map(({ title }) => title)).size).toBe(names.length);
  expect(new Set(categories.map(({ icon }) => icon))).toEqual(new Set(CATEGORY_ICONS));

  for (const prefix of ['protect', 'protect-perdevice']) {
    const [low, medium, strict] = ['low', 'medium', 'strict'].map((level) =>
      presets.find(({ name }) => name === `${prefix}-${level}`),
    );
    expect([low.title, medium.title, strict.title]).toEqual(['Low', 'Medium', 'Strict']);
    expect(medium.categories).toEqual(
      expect.arrayContaining([...low.categories, ...group(names, 'safesearch')]),
    );
    expect(strict.categories).toEqual(expect.arrayContaining(medium.categories));
    expect(names).toEqual(expect.arrayContaining(strict.categories));
    expect(group(strict.categories, 'platform')).toEqual([]);
  }
});
