import { count, type Result } from './results';

const OUTCOMES = ['passed', 'failed', 'skipped'] as const;
const MOST_REASONS = 8;

function verdictOf(results: Result[]): string {
  if (count(results, 'failed') > 0) return 'FAILED';
  if (count(results, 'passed') === 0) return 'not verified';
  return count(results, 'skipped') > 0 ? 'partly verified' : 'ok';
}

function table(results: Result[]): string[] {
  const operations = [...new Set(results.map(({ operation }) => operation))].sort();
  const width = Math.max('Operation'.length, ...operations.map(({ length }) => length));
  const row = (name: string, counts: (string | number)[], verdict: string): string =>
    `${name.padEnd(width)}${counts.map((cell) => String(cell).padStart(9)).join('')}  ${verdict}`;
  return [
    row('Operation', ['Passed', 'Failed', 'Skipped'], 'Result'),
    ...operations.map((name) => {
      const own = results.filter(({ operation }) => operation === name);
      const counts = OUTCOMES.map((outcome) => count(own, outcome));
      return row(name, counts, verdictOf(own));
    }),
  ];
}

function skips(results: Result[]): string[] {
  const reasons = results.filter(({ outcome }) => outcome === 'skipped').map(({ reasons }) => reasons[0]);
  return [...new Set(reasons)].map(
    (reason) => `Skipped ${reasons.filter((other) => other === reason).length}: ${reason}`,
  );
}

function failure({ suite, operation, scenario, reasons }: Result): string[] {
  const more = reasons.length > MOST_REASONS ? [`and ${reasons.length - MOST_REASONS} more`] : [];
  const lines = [...reasons.slice(0, MOST_REASONS), ...more];
  return [`FAILED ${operation}: ${scenario} (${suite})`, ...lines.map((line) => `  ${line}`)];
}

export function textReport(results: Result[]): string {
  const total = OUTCOMES.map((outcome) => `${count(results, outcome)} ${outcome}`).join(', ');
  const isEmpty = count(results, 'skipped') === results.length;
  return [
    table(results),
    skips(results),
    ...results.filter(({ outcome }) => outcome === 'failed').map(failure),
    [isEmpty ? `${total}. Nothing was verified.` : total],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
