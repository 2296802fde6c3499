import { expect, test } from 'vitest';
import { addressesToShow } from './router-addresses';

const home = { address: '192.168.1.10', port: 53 };
const useless = [
  { address: '::1', port: 53 },
  { address: '127.0.0.1', port: 53 },
  { address: 'fd00::10', port: 5300 },
];

test('the router is not given an address that no device can use', () => {
  expect(addressesToShow([...useless, home])).toEqual([home]);
  expect(addressesToShow(useless)).toEqual(useless);
});
