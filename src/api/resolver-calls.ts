/** The calls of the `resolver-status` and `device-presence` extensions. */
import type { FilterLists, ResolverStatus } from '@/generated/types';
import { bodyOf } from './calls';
import type { ApiClient } from './client';

export async function getResolverStatus(api: ApiClient): Promise<ResolverStatus> {
  return bodyOf(await api.retry(() => api.http.GET('/api/resolver')));
}

export async function getFilterLists(api: ApiClient): Promise<FilterLists> {
  return bodyOf(await api.retry(() => api.http.GET('/api/resolver/lists')));
}

export async function forgetDevice(api: ApiClient, deviceid: string): Promise<void> {
  await api.retry(() => api.http.DELETE('/api/devices/{deviceid}', { params: { path: { deviceid } } }));
}
