import { Matchers } from '@pact-foundation/pact';
import type { ProfilePatch, UiSettings } from '@/generated/types';

export const PROFILE_ID = 7;

/** A path that ends in the id which the provider state returned. */
export const profilePath = (prefix: string) =>
  Matchers.fromProviderState(`${prefix}/\${profileId}`, `${prefix}/${PROFILE_ID}`);

export const FILTERING = {
  settings_preset: 'custom',
  named_category_lists: { 'protect-categories-blocklist': ['protect-category-gambling'] },
  whitelist_domains: ['school.example'],
  blacklist_domains: ['chat.example'],
  schedules: {
    'protect-bedtime-schedule': {
      rules: [
        { days: [0, 1, 2, 3, 4], start_time: 75600, end_time: 86400, active: true },
        { days: [1, 2, 3, 4, 5], start_time: 1, end_time: 25200, active: true },
        { days: [0, 1, 2, 3, 4, 5, 6], active: false },
      ],
    },
    'protect-content-filtering-pause': {
      rules: [
        { days: [0, 1, 2, 3, 4, 5, 6], end_ts: 4102444800, active: true },
        { days: [0, 1, 2, 3, 4, 5, 6], active: false },
      ],
    },
  },
  meta: {
    selected_preset: { id: 'custom', client_type: 'perdevice' },
    onboarding: { home: true },
    schedules: {
      'protect-bedtime-schedule': { ids: ['a', 'b'], pairs: { a: { id: 'a', items: ['a', 'b'] } } },
    },
  },
} satisfies ProfilePatch;

export const NAMED_PROFILE = { profile_name: 'Teenager' };

export const FULL_PROFILE = {
  ...NAMED_PROFILE,
  filter_content: true,
  filter_security: false,
  timezone: 'Europe/Berlin',
  ...FILTERING,
};

export const DEVICE = {
  deviceid: '02:00:5e:10:00:01',
  name: 'tablet',
  name_auto: 'Android tablet',
  meta: { custom_name: 'Kitchen tablet', visited: true },
};

const image = (alt: string) => ({ img: 'data:image/svg+xml,%3Csvg/%3E', alt });

export const BRANDING = {
  theme: {
    light: {
      primary: '#0f766e',
      primaryForeground: '#ffffff',
      secondary: '#475569',
      info: '#1a6ef4',
      success: '#178740',
      warning: '#eab308',
      danger: '#ef4444',
    },
  },
  assets: {
    logo: { ...image('Example Net'), dimension: '140x32' },
    promo: { home: { ...image('Our family plan'), url: 'https://example.com/offer' } },
    home: { malwareProtection: image('A shield'), contentFiltering: image('A funnel') },
  },
} satisfies Partial<UiSettings>;
