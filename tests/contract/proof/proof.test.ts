import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isVerified } from '../../../contracts/kit/results';
import { textReport } from '../../../contracts/kit/text-report';
import { having, useKit } from '../provider/kit';
import { FAULTS } from './faults';
import { HARMLESS_CHANGES } from './harmless-changes';
import { startProxy } from './proxy';

const kit = useKit();

async function verifyThrough(changes, ...args: string[]) {
  const { server, stateUrl } = kit.sandbox;
  const { url } = await startProxy(server, ...changes);
  return kit.verify('--url', url, '--state-url', stateUrl, '--disposable', ...args);
}

// This also shows that the proxy itself breaks nothing, so each failure below is its fault's.
test('harmless changes pass, all at once', async () => {
  const results = await verifyThrough(Object.values(HARMLESS_CHANGES));
  expect(results.filter(({ outcome }) => outcome !== 'passed')).toEqual([]);
  expect(isVerified(results)).toBe(true);
}, 180_000);

test.each(FAULTS)('%s fails %s, and is named', async (_fault, operation, change, cause) => {
  const results = await verifyThrough([change], '--operation', operation);
  expect(isVerified(results)).toBe(false);
  expect(textReport(having(results, 'failed'))).toMatch(cause);
});

test('the README gives both counts', () => {
  const readme = readFileSync('contracts/README.md', 'utf8');
  expect(readme).toContain(`${FAULTS.length} faults`);
  expect(readme).toContain(`${Object.keys(HARMLESS_CHANGES).length} harmless changes`);
});
