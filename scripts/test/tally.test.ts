import { expect, test } from 'vitest';
import { closingLine, playwrightReport, settle, vitestReport } from './tally';

const tally = (passed, failed, skipped = 0) => ({ passed, failed, skipped });

test.each([
  ['a clean run', tally(5, 0), true, '5 passed, 0 failed'],
  ['failed tests', tally(3, 2), false, '3 passed, 2 failed'],
  ['skipped tests', tally(3, 0, 2), true, '3 passed, 0 failed, 2 skipped'],
  ['a crash after passing tests', tally(5, 0), false, '5 passed, 1 failed'],
  ['no report', undefined, true, '0 passed, 1 failed'],
  ['no tests', tally(0, 0), true, '0 passed, 1 failed'],
])('the closing line tells of %s', (_name, reported, exitedCleanly, line) => {
  expect(closingLine([settle(reported, exitedCleanly)])).toBe(line);
});

test('both runners add up, and a flaky test is a failure', () => {
  const unit = vitestReport.parse({ numTotalTests: 10, numPassedTests: 7, numFailedTests: 2 });
  const browser = playwrightReport.parse({ stats: { expected: 4, unexpected: 1, flaky: 1, skipped: 2 } });
  expect(closingLine([unit, browser])).toBe('11 passed, 4 failed, 3 skipped');
});
