import type { Explanation } from '@/generated/types';
import { bodyOf } from './calls';
import type { ApiClient } from './client';

export async function explainDomain(api: ApiClient, profileId: number, domain: string): Promise<Explanation> {
  const params = { path: { profileId }, query: { domain } };
  return bodyOf(await api.retry(() => api.http.GET('/api/profiles/{profileId}/explain', { params })));
}
