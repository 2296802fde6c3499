import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createInviteLink } from '../../../server/auth/invites';
import { startTestServer, type TestOverrides } from '../../support/server';
import { Visitor, type Answer } from './visitor';

export const PARENT = { email: 'parent@example.com', password: 'lantern moth evening' };
export const MINUTE = 60_000;

/** A server that can be restarted on the same data and port, and that ends with the test. */
export async function startHousehold(overrides: TestOverrides = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'porchlight-auth-'));
  let server = await startTestServer({ ...overrides, dataDir });
  const site = { url: server.url.replace(/\/$/, ''), port: server.port };
  onTestFinished(async () => {
    await server.close();
    rmSync(dataDir, { recursive: true, force: true });
  });

  const household = {
    ...site,
    dataDir,
    db: () => server.db,
    visitor: (device?: Visitor['device']) => new Visitor(site, device),
    invite: () => createInviteLink(server.db, new URL(site.url)),
    /** Uses a new invite, and gives the browser that did so. */
    async enrol(credentials = PARENT, device?: Visitor['device']) {
      const visitor = household.visitor(device);
      await visitor.send(household.invite(), { form: credentials });
      return visitor;
    },
    async restart(changes: TestOverrides = {}) {
      await server.close();
      server = await startTestServer({ ...overrides, ...changes, dataDir, port: site.port });
    },
  };
  return household;
}

export function advanceClock(milliseconds: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + milliseconds });
  onTestFinished(() => void vi.useRealTimers());
}

export function refusalOf({ status, body }: Answer) {
  return `${status} ${JSON.parse(body).detail}`;
}
