import { expect, test } from 'vitest';
import { filterHealth } from './filter-health';

const NOW = 1_800_000_000;
const healthy = {
  state: 'running',
  addresses: [],
  last_lookup_at: NOW - 5,
  only_router_asks: false,
  threats_covered: [],
};

test.each([
  [{}, 'working'],
  [{ state: 'off' }, 'off'],
  [{ state: 'down', only_router_asks: true }, 'down'],
  [{ last_lookup_at: null }, 'unused'],
  [{ last_lookup_at: NOW - 3601 }, 'unused'],
  [{ only_router_asks: true }, 'router-only'],
  [{ last_outage: { from: NOW - 70, to: NOW - 60 } }, 'recovered'],
  [{ last_outage: { from: NOW - 90_010, to: NOW - 90_000 } }, 'working'],
])('%j is %s', (changes, health) => {
  expect(filterHealth({ ...healthy, ...changes }, NOW * 1000)).toBe(health);
});
