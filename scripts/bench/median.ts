/** To one decimal place. */
export function median(samples: number[]): number {
  const middle = samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)] ?? NaN;
  return Number(middle.toFixed(1));
}
