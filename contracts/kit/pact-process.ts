// Pact's native verifier prints straight to the terminal, so it runs in this process, whose output is dropped.
import { Verifier } from '@pact-foundation/pact';
import type { Job } from './pact-verifier';

function verify({ pactFile, gatewayUrl, stateUrl, state }: Job): Promise<string> {
  async function setup(parameters: unknown): Promise<Record<string, string>> {
    const response = await fetch(stateUrl, { method: 'POST', body: JSON.stringify(parameters) });
    return (await response.json()) as Record<string, string>;
  }
  return new Verifier({
    providerBaseUrl: gatewayUrl,
    pactUrls: [pactFile],
    stateHandlers: { [state]: setup },
    // The kit times each call itself.
    timeout: 600_000,
    logLevel: 'error',
  }).verifyProvider();
}

process.on('message', (job: Job) => {
  // A failed verification carries its JSON report as the error's message.
  void verify(job)
    .catch((error: Error) => error.message)
    .then((report) => process.send?.(report));
});
// Ctrl-C is for the parent, which cleans up first.
process.on('SIGINT', () => {});
process.on('disconnect', () => process.exit());
