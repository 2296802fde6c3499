import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import { getCategories, getUiSettings } from '@/api/calls';
import { STATES } from '../../../contracts/provider-states';
import { signedIn, type Interaction } from './contract';
import { BRANDING } from './samples';

const { eachLike, like } = Matchers;

const FEATURE = { id: 'devices', enabled: true };
const CATEGORY = { name: 'protect-category-gambling', title: 'Gambling' };
const PRESET = { name: 'protect-perdevice-low', title: 'Low' };

export const catalogInteractions: Interaction[] = [
  {
    operation: 'getUiSettings',
    scenario: 'the features',
    given: [signedIn],
    request: { method: 'GET', path: '/api/settings/ui' },
    response: { status: 200, body: { features: eachLike(FEATURE) } },
    drive: async (api) => expect((await getUiSettings(api)).features).toEqual([FEATURE]),
  },
  {
    operation: 'getUiSettings',
    scenario: 'the branding',
    given: [signedIn, [STATES.branded, BRANDING]],
    request: { method: 'GET', path: '/api/settings/ui' },
    response: {
      status: 200,
      body: { features: eachLike(FEATURE), theme: like(BRANDING.theme), assets: like(BRANDING.assets) },
    },
    drive: async (api) => expect(await getUiSettings(api)).toMatchObject(BRANDING),
  },
  {
    operation: 'getCategories',
    scenario: 'categories and presets',
    given: [signedIn],
    request: { method: 'GET', path: '/api/categories' },
    response: {
      status: 200,
      body: {
        data: {
          categories: eachLike(CATEGORY),
          presets: eachLike({ ...PRESET, categories: eachLike(CATEGORY.name) }),
        },
      },
    },
    async drive(api) {
      expect(await getCategories(api)).toEqual({
        categories: [CATEGORY],
        presets: [{ ...PRESET, categories: [CATEGORY.name] }],
      });
    },
  },
];
