import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { publicAddress } from './public-address';
import { SESSION_COOKIE, SESSION_SECONDS, XSRF_COOKIE, type SessionTokens } from './sessions';

export function cookieOptions(publicUrl: URL): CookieSerializeOptions {
  return {
    path: publicAddress(publicUrl, '/').pathname,
    httpOnly: true,
    sameSite: 'lax',
    secure: publicUrl.protocol === 'https:',
  };
}

export function setSessionCookies(reply: FastifyReply, publicUrl: URL, session: SessionTokens): void {
  const options = { ...cookieOptions(publicUrl), maxAge: SESSION_SECONDS };
  reply.setCookie(SESSION_COOKIE, session.token, options);
  reply.setCookie(XSRF_COOKIE, session.xsrfToken, { ...options, httpOnly: false });
}

export function clearSessionCookies(reply: FastifyReply, publicUrl: URL): void {
  reply.clearCookie(SESSION_COOKIE, cookieOptions(publicUrl));
  reply.clearCookie(XSRF_COOKIE, { ...cookieOptions(publicUrl), httpOnly: false });
}
