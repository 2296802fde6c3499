import { resolve } from 'node:path';
import { Verifier } from '@pact-foundation/pact';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EXTENSIONS } from '@/domain/names';
import { startTestServer } from '../../support/server';
import { BRANDING } from '../consumer/samples';
import { createStateHandlers } from './state-handlers';

// Pact would send even loopback requests through a proxy named here.
for (const name of ['HTTP_PROXY', 'HTTPS_PROXY']) vi.stubEnv(name, undefined);

test.each(['core', ...EXTENSIONS])('our server keeps contracts/%s.json', async (contract) => {
  const server = await startTestServer({ ui: { colors: BRANDING.theme.light, assets: BRANDING.assets } });
  onTestFinished(() => server.close());
  const { errors, ...hooks } = createStateHandlers(server);

  const verifier = new Verifier({
    provider: 'porchlight-api',
    providerBaseUrl: server.url,
    pactUrls: [resolve(`contracts/${contract}.json`)],
    changeOrigin: true,
    logLevel: 'error',
    ...hooks,
  });
  const failure = await verifier.verifyProvider().then(
    () => undefined,
    (error) => error,
  );

  expect(errors, 'errors in state handlers').toEqual([]);
  expect(failure).toBeUndefined();
});
