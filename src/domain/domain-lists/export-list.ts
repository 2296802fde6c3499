/** One entry to a line. One that a spreadsheet would run as a formula is quoted with an apostrophe. */
export function exportDomainList(entries: readonly string[]): string {
  return entries.map((entry) => `${entry.replace(/\s+/g, ' ').replace(/^(?=[ "]*[=+@-])/, "'")}\n`).join('');
}
