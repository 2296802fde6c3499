import { expect, test } from 'vitest';
import { deviceName } from './devices';

test.each([
  [{ meta: { custom_name: ' Mine ' }, name: 'host', name_auto: 'auto' }, 'Mine'],
  [{ meta: { custom_name: '  ' }, name: 'host', name_auto: 'auto' }, 'host'],
  [{ meta: null, name: null, name_auto: 'auto' }, 'auto'],
  [{}, undefined],
])('%j is named %s', (fields, name) => {
  expect(deviceName({ deviceid: 'id', ...fields })).toBe(name);
});
