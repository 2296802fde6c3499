/** `field` is a JSON path, a header's name or `status`. */
export interface Difference {
  field: string;
  expected: string;
  actual: string;
}

export interface Subject {
  /** A Pact file's name, `live answers` or `behaviour`. */
  suite: string;
  operation: string;
  scenario: string;
}

export interface Result extends Subject {
  outcome: 'passed' | 'failed' | 'skipped';
  /** Why it failed or was skipped, a line for each cause. */
  reasons: string[];
}

/** What cannot be set up. It never counts as passed. */
export class Skip extends Error {}

/** Ends the run with one line. */
export class CannotRun extends Error {}

export class Mismatch extends Error {
  constructor(call: string, differences: Difference[]) {
    super(
      differences
        .map(({ field, expected, actual }) => `${call}: ${field}: expected ${expected}, got ${actual}`)
        .join('\n'),
    );
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** No error is a pass, and a failure outranks a skip. */
export function resultOf({ suite, operation, scenario }: Subject, errors: unknown[]): Result {
  const failures = errors.filter((error) => !(error instanceof Skip));
  const outcome = failures.length > 0 ? 'failed' : errors.length > 0 ? 'skipped' : 'passed';
  const lines = (failures.length > 0 ? failures : errors).flatMap((error) => messageOf(error).split('\n'));
  return { suite, operation, scenario, outcome, reasons: [...new Set(lines)] };
}

export const count = (results: Result[], outcome: Result['outcome']): number =>
  results.filter((result) => result.outcome === outcome).length;

export const isVerified = (results: Result[]): boolean =>
  count(results, 'failed') === 0 && count(results, 'passed') > 0;
