/** Sunday is 0. */
export const ALL_DAYS: readonly number[] = [0, 1, 2, 3, 4, 5, 6];
