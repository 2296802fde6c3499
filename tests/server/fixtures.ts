import { mkdtempSync, rmSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startTestServer, type TestOverrides, type TestServer } from '../support/server';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server that lasts for the current test. */
export async function serverForTest(overrides?: TestOverrides) {
  const server = await startTestServer(overrides);
  onTestFinished(() => server.close());
  return server;
}

export async function read(server: TestServer, path: string) {
  const response = await server.fetch(path);
  expect(response.status).toBe(200);
  return response.json();
}

export function patch(server: TestServer, path: string, json: unknown, headers?: Record<string, string>) {
  return server.fetch(path, { method: 'PATCH', json, headers });
}

export async function addProfile(server: TestServer, fields = {}) {
  const response = await server.fetch('/api/profiles', {
    method: 'POST',
    json: { profile_name: 'Child', ...fields },
  });
  expect(response.status).toBe(201);
  return (await response.json()).data;
}

export async function expectProblem(answer: Response | Promise<Response>, status: number, detail: string) {
  const response = await answer;
  expect(await response.json()).toEqual({
    type: 'about:blank',
    title: expect.any(String),
    status,
    detail: expect.stringContaining(detail),
  });
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toContain('application/problem+json');
}

/** Unlike fetch, it sends the path and the Host header exactly as given. */
export function rawGet(server: TestServer, path: string, headers: Record<string, string> = {}) {
  return new Promise<IncomingMessage>((resolve, reject) => {
    get({ host: '127.0.0.1', port: server.port, path, headers }, (response) => resolve(response.resume())).on(
      'error',
      reject,
    );
  });
}
