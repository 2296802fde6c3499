import { expect, test } from 'vitest';
import { safeImage, safeLink } from './safe-url';

const base = 'http://home.test/family/';

test.each([
  ['https://example.com/a', 'https://example.com/a', undefined],
  ['logo.png', 'http://home.test/family/logo.png', 'http://home.test/family/logo.png'],
  ['//example.com/a.png', 'http://example.com/a.png', undefined],
  ['data:image/png;base64,AA==', undefined, 'data:image/png;base64,AA=='],
  ['data:text/html,x', undefined, undefined],
  [' JavaScript:alert(1)', undefined, undefined],
  ['http://', undefined, undefined],
  ['', undefined, undefined],
  [null, undefined, undefined],
])('%j as a link and as an image', (address, link, image) => {
  expect([safeLink(address, base), safeImage(address, base)]).toEqual([link, image]);
});
