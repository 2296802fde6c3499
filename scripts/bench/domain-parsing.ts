import { parseDomainList } from '@/domain/domain-lists/parse-list';
import { median } from './median';

const RUNS = 3;

const FORMATS: Record<string, (name: string) => string> = {
  plain: (name) => name,
  hosts: (name) => `0.0.0.0 ${name}`,
  adblock: (name) => `||${name}^`,
  spreadsheet: (name) => `${name};"a note, quoted"`,
};

/** Each is repeated to the size. */
const HOSTILE: Record<string, string> = {
  'one endless word': 'a',
  'one endless link': 'a.example/,',
  quotes: ',"a""',
  'refused lines': 'nonsense\n',
};

function timeParsing(text: string, expectedEntries?: number): number {
  const samples = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const found = parseDomainList(text).entries.length;
    if (found !== (expectedEntries ?? found))
      throw new Error(`Parsed ${found} of ${expectedEntries} entries.`);
    return performance.now() - start;
  });
  return median(samples);
}

function printTable<Row>(
  rows: Record<string, Row>,
  sizes: number[],
  time: (row: Row, size: number) => number,
): void {
  const measure = (row: Row): object => Object.fromEntries(sizes.map((size) => [size, time(row, size)]));
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, measure(row)])));
}

export function benchParsing(): void {
  console.log('Parsing, in ms, by entries');
  printTable(FORMATS, [5_000, 10_000, 20_000], (format, size) =>
    timeParsing(
      Array.from({ length: size }, (_, index) => format(`site${index}.example.com`)).join('\n'),
      size,
    ),
  );
  console.log('Parsing hostile text, in ms, by kB');
  printTable(HOSTILE, [1_250, 2_500, 5_000], (piece, size) =>
    timeParsing(piece.repeat((size * 1000) / piece.length)),
  );
}
