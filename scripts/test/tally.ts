import { z } from 'zod';

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export const vitestReport = z
  .object({ numTotalTests: z.number(), numPassedTests: z.number(), numFailedTests: z.number() })
  .transform(({ numTotalTests, numPassedTests, numFailedTests }) => ({
    passed: numPassedTests,
    failed: numFailedTests,
    skipped: numTotalTests - numPassedTests - numFailedTests,
  }));

export const playwrightReport = z
  .object({
    stats: z.object({ expected: z.number(), unexpected: z.number(), flaky: z.number(), skipped: z.number() }),
  })
  .transform(({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
    skipped: stats.skipped,
  }));

/** A runner that crashed, left no report or ran nothing counts as one failure, whatever it reported. */
export function settle(reported: Tally | undefined, exitedCleanly: boolean): Tally {
  const tally = reported ?? { passed: 0, failed: 0, skipped: 0 };
  return exitedCleanly && tally.passed > 0 ? tally : { ...tally, failed: Math.max(tally.failed, 1) };
}

export function closingLine(tallies: Tally[]): string {
  const total = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  const skipped = total('skipped') > 0 ? `, ${total('skipped')} skipped` : '';
  return `${total('passed')} passed, ${total('failed')} failed${skipped}`;
}
