/** Counts, in the page, every press of a finger from now on. */
export async function countTaps(page) {
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++, true);
  });
  return () => page.evaluate(() => window.taps);
}
