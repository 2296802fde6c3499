import type { NewOverride, Override } from '@/generated/types';
import { bodyOf } from './calls';
import type { ApiClient } from './client';

export async function listOverrides(api: ApiClient): Promise<Override[]> {
  return bodyOf(await api.retry(() => api.http.GET('/api/overrides'))).overrides;
}

export async function putOverride(api: ApiClient, overrideId: string, body: NewOverride): Promise<void> {
  await api.retry(() =>
    api.http.PUT('/api/overrides/{overrideId}', { params: { path: { overrideId } }, body, keepalive: true }),
  );
}

export async function cancelOverride(api: ApiClient, overrideId: string): Promise<void> {
  await api.retry(() =>
    api.http.DELETE('/api/overrides/{overrideId}', { params: { path: { overrideId } }, keepalive: true }),
  );
}
