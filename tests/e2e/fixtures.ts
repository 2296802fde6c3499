import { test as base, expect } from '@playwright/test';
import { signIn, skipTour } from '../support/browser-session';
import { startTestServer, type TestOverrides, type TestServer } from '../support/server';

interface Fixtures {
  /** For `test.use`, such as `{ serverOptions: { features: { reports: false } } }` or `{ serverOptions: { demo: false } }`. */
  serverOptions: TestOverrides;
  /** For `test.use`: false starts the browser with no session. */
  signedIn: boolean;
  /** For `test.use`: false lets the tour run on each profile's first visit. */
  tourSeen: boolean;
  /** A real server with a fresh demo household. `server.fetch` calls it as the signed-in parent. */
  server: TestServer;
}

export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],
  signedIn: [true, { option: true }],
  tourSeen: [true, { option: true }],

  server: async ({ serverOptions }, use) => {
    const server = await startTestServer({ demo: true, ...serverOptions });
    await use(server);
    await server.close();
  },

  baseURL: ({ server }, use) => use(server.url),

  context: async ({ context, server, signedIn, tourSeen }, use) => {
    const uncaught: string[] = [];
    context.on('weberror', (event) => uncaught.push(event.error().stack || event.error().message));
    if (signedIn) await signIn(context, server);
    if (tourSeen) await skipTour(context);
    await use(context);
    expect(uncaught, 'errors that a page did not catch').toEqual([]);
  },
});

export { expect };
