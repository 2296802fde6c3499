import { differences, isRecord, show, valueAt } from './differences';
import { statusOf, type Answer } from './http';
import type { Interaction } from './pact-files';
import type { PactMismatch } from './pact-verifier';
import type { Difference } from './results';

type Expected = Interaction['response'];

const keysOf = (path: string): string[] =>
  [...path.matchAll(/\['([^']*)'\]|[^$.[\]]+/g)].map(([key, quoted]) => quoted ?? key);

function expectedStatus({ status, matchingRules }: Expected): string {
  const allowed = matchingRules?.status?.$?.matchers[0]?.status;
  if (Array.isArray(allowed)) return allowed.join(' or ');
  if (typeof allowed !== 'string') return String(status);
  return { success: '2xx', clientError: '4xx' }[allowed] ?? allowed;
}

/** Pact says only that no item of a list matched. The nearest item shows which field is to blame. */
function nearestItem(path: string, expected: Expected, items: unknown[]): Difference[] {
  const examples = valueAt(expected.body?.content, keysOf(path));
  const variants =
    expected.matchingRules?.body?.[path]?.matchers.flatMap((rule) => rule.variants ?? []) ?? [];
  return variants.flatMap(({ index, rules }) => {
    const example = valueAt(examples, [index]);
    const candidates = items.map((item, position) => {
      const isOnlyAnotherValue = (field: string): boolean =>
        Object.keys(rules).some((rule) => rule === '$' || keysOf(rule).join() === keysOf(field).join()) &&
        typeof valueAt(item, keysOf(field)) === typeof valueAt(example, keysOf(field));
      return differences(example, item, '$')
        .filter(({ field }) => !isOnlyAnotherValue(field))
        .map((found) => ({ ...found, field: `${path}[${position}]${found.field.slice(1)}` }));
    });
    return candidates.sort((a, b) => a.length - b.length)[0] ?? [];
  });
}

function inBody(
  { path = '$', mismatch = '' }: PactMismatch,
  expected: Expected,
  body: unknown,
): Difference[] {
  const keys = keysOf(path);
  const actual = valueAt(body, keys);
  // A list's one example stands for all of its items.
  const example =
    valueAt(expected.body?.content, keys) ??
    valueAt(
      expected.body?.content,
      keys.map((key) => key.replace(/^\d+$/, '0')),
    );
  let found: Difference[] = [];
  if (isRecord(example) && isRecord(actual)) {
    found = Object.keys(example)
      .filter((key) => !(key in actual))
      .map((key) => ({ field: `${path}.${key}`, expected: `like ${show(example[key])}`, actual: 'nothing' }));
  } else if (Array.isArray(actual)) found = nearestItem(path, expected, actual);
  if (found.length > 0) return found;
  return [{ field: path, expected: `like ${show(example)}`, actual: `${show(actual)} (${mismatch})` }];
}

/** Puts Pact's findings in terms of field, expected and actual. Pact alone decides whether there are any. */
export function explain(mismatches: PactMismatch[], expected: Expected, answer: Answer): Difference[] {
  // With a wrong status, the headers and body are wrong too, and would bury the cause.
  if (mismatches.some(({ type }) => type === 'StatusMismatch')) {
    return [{ field: 'status', expected: expectedStatus(expected), actual: statusOf(answer) }];
  }
  // Pact's own order changes from run to run, and a report shows only the first few.
  const sorted = mismatches.toSorted((a, b) =>
    (a.path ?? '').localeCompare(b.path ?? '', 'en', { numeric: true }),
  );
  return sorted.flatMap((found) => {
    if (found.type === 'BodyMismatch') return inBody(found, expected, answer.json);
    const header = found.key ?? 'Content-Type';
    const actual = show(answer.headers.get(header) ?? undefined);
    return [{ field: `header ${header}`, expected: `like ${show(found.expected)}`, actual }];
  });
}
