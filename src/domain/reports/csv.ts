/** A spreadsheet skips leading blanks, and may take a full-width sign for the plain one. */
const FORMULA = /^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]/u;
/** Where ; or a tab is the separator, a spreadsheet starts a new cell there in spite of our quotes. */
const FORMULA_AFTER_SEPARATOR = /([;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g;
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

function cell(text: string): string {
  const inert = (FORMULA.test(text) ? `'${text}` : text).replace(FORMULA_AFTER_SEPARATOR, "$1'");
  return `"${inert.replaceAll('"', '""')}"`;
}

/** RFC 4180, with an apostrophe before anything a spreadsheet would run. */
export function toCsv(rows: readonly (readonly string[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');
}

/** Local time as `2027-01-04 16:20:00`, which spreadsheets read as a date in any language. */
export function localStamp(ms: number, minutesBehindUtc: number): string {
  return new Date(ms - minutesBehindUtc * 60_000).toISOString().slice(0, 19).replace('T', ' ');
}
