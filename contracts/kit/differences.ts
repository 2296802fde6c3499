import type { Difference } from './results';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const show = (value: unknown): string => (value === undefined ? 'nothing' : JSON.stringify(value));

export function valueAt(value: unknown, path: PropertyKey[]): unknown {
  return path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | undefined)?.[key], value);
}

/** Where `actual` departs from `expected`. An object may hold more keys; a list must match in order. */
export function differences(expected: unknown, actual: unknown, field: string): Difference[] {
  if (isRecord(expected) && isRecord(actual)) {
    return Object.keys(expected).flatMap((key) => differences(expected[key], actual[key], `${field}.${key}`));
  }
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    return expected.flatMap((item, index) => differences(item, actual[index], `${field}[${index}]`));
  }
  return expected === actual ? [] : [{ field, expected: show(expected), actual: show(actual) }];
}
