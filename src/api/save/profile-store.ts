import { getProfile, updateProfile, updateSettings } from '@/api/calls';
import { withoutRetry, type ApiClient } from '@/api/client';
import type { ProfileStore } from './types';

interface ProfileStoreOptions extends Pick<ProfileStore, 'cached' | 'cache' | 'refresh'> {
  api: ApiClient;
  hasConditionalWrites: () => boolean;
}

export function createProfileStore({
  api,
  hasConditionalWrites,
  ...copies
}: ProfileStoreOptions): ProfileStore {
  const once = withoutRetry(api);
  return {
    ...copies,
    retry: api.retry,
    async read(profileId) {
      const { profile, etag } = await getProfile(once, profileId);
      return { profile, etag: hasConditionalWrites() ? etag : undefined };
    },
    async write(profileId, { timezone, ...fields }, options) {
      const sendFields = async (): Promise<void> => {
        if (Object.keys(fields).length > 0) await updateProfile(once, profileId, fields, options);
      };
      // The zone has a call of its own. It replaces one value, so it needs no If-Match.
      const sendZone = async (): Promise<void> => {
        if (timezone !== undefined)
          await updateSettings(once, profileId, { timezone }, { keepalive: options.keepalive });
      };
      await (options.keepalive ? Promise.all([sendFields(), sendZone()]) : sendFields().then(sendZone));
    },
  };
}
