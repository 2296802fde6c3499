import { expect, test } from 'vitest';
import { clientSubtype, groupCategories, presetsFor } from './catalog';
import { HOMEWORK_CATEGORY_LIST as HOMEWORK, MAIN_CATEGORY_LIST as MAIN } from './names';
import { categoryList, choiceOf, choosePreset, chosenPreset, droppedChoices, setCategory } from './presets';

const presets = [
  { name: 'protect-low', categories: ['a'] },
  { name: 'protect-perdevice-Low', categories: ['b'] },
];
const custom = {
  profile: 1,
  settings_preset: 'custom',
  named_category_lists: { [MAIN]: ['a', 'x'], [HOMEWORK]: ['h'] },
};

test.each([
  ['protect-low', 'protect-low', ['a']],
  ['custom', 'custom', ['a', 'x']],
  ['none', 'custom', []],
])('choosing %s stores %s with %j', (id, stored, list) => {
  const after = { ...custom, ...choosePreset(custom, choiceOf(id, presets, 'basic')) };
  expect(after).toMatchObject({
    settings_preset: stored,
    meta: { selected_preset: { id, client_type: 'basic' } },
  });
  expect([categoryList(after), categoryList(after, HOMEWORK), chosenPreset(after)]).toEqual([
    list,
    ['h'],
    id,
  ]);
});

test.each([
  [{}, 'custom'],
  [{ settings_preset: 'custom' }, 'custom'],
  [{ ...custom, meta: { selected_preset: { id: 'none' } } }, 'custom'],
  [{ settings_preset: 'protect-low', meta: { selected_preset: { id: 'none' } } }, 'protect-low'],
])('None is not shown for %j', (profile, shown) => {
  expect(chosenPreset({ profile: 1, ...profile })).toBe(shown);
});

test('a category toggle makes the preset custom, but a homework toggle does not', () => {
  const low = { ...custom, settings_preset: 'protect-low' };
  expect(setCategory(low, { list: MAIN, name: 'a', on: false }).settings_preset).toBe('custom');
  expect(setCategory(low, { list: HOMEWORK, name: 'a', on: true })).toEqual({
    named_category_lists: { [MAIN]: ['a', 'x'], [HOMEWORK]: ['h', 'a'] },
  });
});

test('only custom choices count as dropped', () => {
  expect(droppedChoices({ id: 'custom', categories: ['a', 'x'] }, ['a'])).toEqual(['x']);
  expect(droppedChoices({ id: 'protect-strict', categories: ['a', 'x'] }, ['a'])).toEqual([]);
});

test('each mode keeps its own presets', () => {
  expect(presetsFor({ presets }, 'basic')).toEqual([presets[0]]);
  expect(presetsFor({ presets }, 'perdevice')).toEqual([presets[1]]);
  expect(clientSubtype(presets[1].name)).toBe('low');
});

test('names are grouped by prefix, and any other is a category', () => {
  const categories = ['protect-platform-a', 'protect-safesearch-b', 'protect-category-c', 'other'].map(
    (name) => ({ name }),
  );
  const groups = groupCategories({ categories }, ['other', 'protect-platform-gone']);
  expect(Object.values(groups).map(({ mappedCategories }) => [...mappedCategories.keys()])).toEqual([
    ['protect-category-c', 'other'],
    ['protect-platform-a', 'protect-platform-gone'],
    ['protect-safesearch-b'],
  ]);
});
