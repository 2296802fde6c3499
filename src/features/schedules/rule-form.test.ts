import { i18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { entered } from '../../../tests/support/schedule-rules';
import { parseUnit, stepUnit } from './rule-form';
import { ruleSentence } from '@/components/rule-text';

i18n.loadAndActivate({ locale: 'en', messages: {} });

test.each([
  ['23', 'hour', 1, '00'],
  ['00', 'hour', -1, '23'],
  ['45', 'minute', 1, '00'],
  ['0', 'minute', -1, '45'],
  ['07', 'minute', 1, '15'],
  ['50', 'minute', -1, '45'],
  ['ab', 'hour', 1, '00'],
  ['', 'minute', -1, '00'],
])('%j as %s steps by %i to %s', (text, unit, direction, next) => {
  expect(stepUnit(text, unit, direction)).toBe(next);
});

test.each([[' 7 ', 7], ['٢١', 21], ['２３', 23], ['24'], ['25'], ['ab'], [''], ['-1'], ['1.5'], ['1e1']])(
  'the hour %j',
  (text, hour) => {
    expect(parseUnit(text, 'hour')).toBe(hour);
  },
);

test.each([
  [[0, 1, 2, 3, 4], '21:00', '07:00', 'Sunday to Thursday, 21:00 until 07:00 the next morning'],
  [[0, 5, 6], '21:00', '00:00', 'Friday to Sunday, 21:00 until midnight'],
  [[0, 6], '00:00', '00:00', 'Saturday and Sunday, all day'],
  [[1, 3, 4], '07:05', '08:50', 'Monday, Wednesday, and Thursday, 07:05 until 08:50'],
  [[0, 1, 2, 3, 4, 5, 6], '18:00', '16:00', 'Every day, 18:00 until 16:00 the next day'],
])('%j from %s to %s is said back', (days, start, end, sentence) => {
  expect(ruleSentence(entered({ days, start, end }))).toBe(sentence);
});
