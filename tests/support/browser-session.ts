import type { BrowserContext } from '@playwright/test';
import { XSRF_COOKIE } from '../../server/auth/sessions';
import type { TestServer } from './server';

/** Gives a browser the test server's session, as a finished sign-in would. */
export async function signIn(context: BrowserContext, server: TestServer) {
  const cookies = server.session.cookie.split('; ').map((pair) => {
    const [name = '', value = ''] = pair.split('=');
    return { name, value, url: server.url, httpOnly: name !== XSRF_COOKIE };
  });
  await context.addCookies(cookies);
}

/** Makes this a browser in which the tour has been seen for every profile. */
export async function skipTour(context: BrowserContext) {
  await context.addInitScript(() => {
    const seen = Array.from({ length: 20 }, (_, id) => `home:${id}`).join(',');
    // A blank page has no storage.
    if (location.protocol.startsWith('http')) localStorage.setItem('tg_tours_complete', seen);
  });
}
