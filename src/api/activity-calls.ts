/** The calls of the `activity` extension. */
import type { ActivityPage, operations } from '@/generated/types';
import { bodyOf } from './calls';
import type { ApiClient } from './client';

export type ActivityQuery = NonNullable<operations['listActivity']['parameters']['query']>;

export async function listActivity(api: ApiClient, query: ActivityQuery): Promise<ActivityPage> {
  return bodyOf(await api.retry(() => api.http.GET('/api/activity', { params: { query } })));
}

export async function setRecording(api: ApiClient, recording: boolean): Promise<void> {
  await api.retry(() => api.http.PATCH('/api/activity', { body: { recording } }));
}

export async function clearActivity(api: ApiClient): Promise<void> {
  await api.retry(() => api.http.DELETE('/api/activity'));
}
