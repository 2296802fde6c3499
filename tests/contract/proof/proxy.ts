import { onTestFinished } from 'vitest';
import { exchange } from '../../../contracts/kit/http';
import { HOP_HEADERS, serveOnLoopback } from '../../../contracts/kit/loopback';

/** Changes the calls that match `on`, a pattern over 'METHOD /path'. Both hooks change their argument. */
export interface Change {
  on: RegExp;
  /** Takes `{ method, path, headers, json }`, a way to read from the real server, and a good session. */
  request?: (request, read, session) => unknown;
  /** Takes `{ status, headers, json }`, and the request. Only a success is changed unless `refusals` is set. */
  answer?: (answer, request) => unknown;
  refusals?: boolean;
}

export async function startProxy(server, ...changes: Change[]) {
  const calls: string[] = [];
  const read = async (path) => (await (await server.fetch(path)).json()).data;
  const proxy = await serveOnLoopback(async ({ method, url, headers }, body) => {
    const call = `${method} ${url.split('?')[0]}`;
    calls.push(call);
    const matching = changes.filter(({ on }) => on.test(call));
    const request = {
      method,
      path: url,
      headers: Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.test(name))),
      json: body ? JSON.parse(body) : undefined,
    };
    for (const change of matching) await change.request?.(request, read, server.session);
    const init = { method: request.method, headers: request.headers, body: JSON.stringify(request.json) };
    const real = await exchange(new URL(server.url + request.path), init);
    const answer = { status: real.status, headers: new Headers(real.headers), json: real.json };
    for (const change of matching) if (real.ok || change.refusals) change.answer?.(answer, request);
    return { ...answer, text: JSON.stringify(answer.json) ?? '' };
  });
  onTestFinished(proxy.close);
  return { url: proxy.url, calls };
}
