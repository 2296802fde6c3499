import { expect, test } from 'vitest';
import type { Device } from '@/generated/types';
import { createApiClient } from './client';
import { DeviceQueue, UnknownDeviceError } from './device-queue';

/** A backend that replaces `meta` whole. `onPatch` may answer in its place. */
function setUp(onPatch: (device: Device) => Response | undefined = () => undefined) {
  const device: Device = { deviceid: 'tv', profile: 1, room: 'hall', meta: { colour: 'red' } };
  const patches: unknown[] = [];
  const api = createApiClient({
    baseUrl: 'http://127.0.0.1',
    readXsrfToken: () => undefined,
    onSignedOut: () => false,
    retryDelayMs: 0,
    fetch: async (request) => {
      if (request.method === 'GET') return Response.json({ data: { devices: [device] } });
      const patch: unknown = await request.json();
      patches.push(patch);
      return onPatch(device) ?? Response.json({ data: Object.assign(device, patch) });
    },
  });
  return { device, patches, queue: new DeviceQueue({ api, onSettled: () => {} }) };
}

test('a visit, a rename and a move made at once all survive, with unknown keys', async () => {
  const { device, patches, queue } = setUp();
  await Promise.all([
    queue.write('tv', { kind: 'visit' }),
    queue.write('tv', { kind: 'rename', name: 'Telly' }),
    queue.write('tv', { kind: 'move', profileId: 0 }),
  ]);
  const meta = { colour: 'red', visited: true, custom_name: 'Telly' };
  expect(device).toEqual({ deviceid: 'tv', profile: 0, room: 'hall', meta });
  expect(patches.at(-1)).toEqual(device);
  expect(queue.getState()).toEqual({ pending: [], failed: [] });
});

test('a visit asked for twice, as under StrictMode, and again later, is sent once', async () => {
  const { patches, queue } = setUp();
  await Promise.all([queue.write('tv', { kind: 'visit' }), queue.write('tv', { kind: 'visit' })]);
  await queue.write('tv', { kind: 'visit' });
  expect(patches).toHaveLength(1);
});

test("a retry reads again, and keeps another parent's rename", async () => {
  const { device, queue } = setUp((stored) => {
    if (stored.meta?.custom_name) return undefined;
    stored.meta = { custom_name: 'Theirs' };
    return new Response(null, { status: 503 });
  });
  await queue.write('tv', { kind: 'visit' });
  expect(device.meta).toEqual({ custom_name: 'Theirs', visited: true });
});

test('a refused write is kept with its reason, and does not hold up the next', async () => {
  const refusals = [new Response(null, { status: 422 })];
  const { queue } = setUp(() => refusals.pop());
  const move = { kind: 'move', profileId: 2 } as const;
  expect(await Promise.all([queue.write('tv', move), queue.write('tv', { kind: 'visit' })])).toEqual([
    false,
    true,
  ]);
  expect(queue.getState().failed).toMatchObject([{ change: move, error: { status: 422 } }]);
  expect(await queue.write('tv', move)).toBe(true);
  expect(queue.getState().failed).toEqual([]);
});

test('a device that is gone is not written to', async () => {
  const { patches, queue } = setUp();
  await queue.write('gone', { kind: 'rename', name: 'Telly' });
  expect(queue.getState().failed[0]?.error).toBeInstanceOf(UnknownDeviceError);
  expect(patches).toEqual([]);
});
