import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLACK, contrast, inkOn, textOn, WHITE } from './contrast';

const color = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255));

test('contrast follows WCAG', () => {
  expect(contrast(BLACK, WHITE)).toBeCloseTo(21);
  expect(contrast(WHITE, [0x76, 0x76, 0x76])).toBeCloseTo(4.54, 2);
});

test('a readable choice is left alone', () => {
  expect(textOn([0x4f, 0x46, 0xe5], [255, 255, 200])).toEqual([255, 255, 200]);
  expect(inkOn(WHITE, [0, 0, 128])).toEqual([0, 0, 128]);
});

test('text is readable on and in any brand colour', () => {
  const surface = fc.constantFrom([0xee, 0xf2, 0xf6], [0x22, 0x2d, 0x42]);
  fc.assert(
    fc.property(color, color, surface, (brand, wanted, ground) => {
      expect(contrast(brand, textOn(brand, wanted))).toBeGreaterThanOrEqual(4.5);
      expect(contrast(ground, inkOn(ground, brand))).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
