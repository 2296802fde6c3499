import { expect, test } from 'vitest';
import { protectionNotice } from './protection-notice';

const on = { profile: 0, filter_security: true };
const off = { profile: 1 };

test.each([
  [[0, 0, 0], [on], { kind: 'clear' }],
  [[0, undefined, 0], [on], { kind: 'unknown' }],
  [[0, 0, 0], [on, off], { kind: 'unchecked', unprotected: [off] }],
  [[1, 0, 2], [off], { kind: 'threats', count: 3, isComplete: true }],
  [[1, undefined, 0], [on], { kind: 'threats', count: 1, isComplete: false }],
])('counts %j with profiles %j', (counts, profiles, notice) => {
  expect(protectionNotice(counts, profiles)).toEqual(notice);
});
