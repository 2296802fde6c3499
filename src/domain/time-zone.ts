/** Asks a formatter, because Intl.supportedValuesOf omits UTC and many current names. */
export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}
