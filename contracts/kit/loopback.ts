import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { messageOf } from './results';

export interface Reply {
  status: number;
  headers?: Headers;
  text: string;
}

export interface LoopbackServer {
  url: string;
  close: () => void;
}

/** They describe one connection's bytes, and are wrong for the next. */
export const HOP_HEADERS = /^(host|connection|keep-alive|content-length|(transfer|content|accept)-encoding)$/;

export const jsonReply = (body: unknown, status = 200): Reply => ({
  status,
  headers: new Headers({ 'content-type': 'application/json' }),
  text: JSON.stringify(body),
});

export async function serveOnLoopback(
  answer: (request: IncomingMessage, body: string) => Promise<Reply>,
): Promise<LoopbackServer> {
  const server = createServer((request, response) => {
    void text(request)
      .then((body) => answer(request, body))
      .catch((error) => jsonReply({ error: messageOf(error) }, 500))
      .then((reply) => {
        const headers = [...(reply.headers ?? [])].filter(([name]) => !HOP_HEADERS.test(name));
        response.writeHead(reply.status, headers.flat()).end(reply.text);
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
