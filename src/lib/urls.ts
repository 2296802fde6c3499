import type { ScheduleType } from '@/domain/names';

export const SECURITY_SECTION_ID = 'security';

/** Every address in the console, relative to its root. */
export const urls = {
  root: '/',
  login: '/login',
  callback: '/auth/callback',
  home: (profileId: number): string => `/${profileId}/home`,
  security: (profileId: number): string => `/${profileId}/home#${SECURITY_SECTION_ID}`,
  devices: (profileId: number): string => `/${profileId}/devices`,
  editDevice: (profileId: number, deviceId: string): string =>
    `/${profileId}/devices/edit/${encodeURIComponent(deviceId)}`,
  profiles: (profileId: number): string => `/${profileId}/profiles`,
  addProfile: (profileId: number): string => `/${profileId}/profiles/add`,
  childSetup: (profileId: number): string => `/${profileId}/profiles/child`,
  editProfile: (profileId: number, id: number): string => `/${profileId}/profiles/edit/${id}`,
  reports: (profileId: number): string => `/${profileId}/reporting`,
  activity: (profileId: number): string => `/${profileId}/activity`,
  email: (profileId: number): string => `/${profileId}/settings/email`,
  filterSetup: (profileId: number): string => `/${profileId}/setup`,
  explain: (profileId: number, domain: string): string =>
    `/${profileId}/explain?domain=${encodeURIComponent(domain)}`,
  faq: (profileId: number): string => `/${profileId}/faq`,
  filtering: (profileId: number): string => `/${profileId}/content-filtering`,
  schedule: (profileId: number, type: ScheduleType): string =>
    `/${profileId}/content-filtering/schedule/${type}`,
};

/** The same page for another profile. */
export function withProfile(pathname: string, profileId: number): string {
  return /^\/\d+\//.test(pathname) ? pathname.replace(/^\/\d+/, `/${profileId}`) : urls.home(profileId);
}
