/* global TextDecoder -- the same in browsers and Node */
export const MAX_IMPORT_MEGABYTES = 5;
export const MAX_IMPORT_BYTES = MAX_IMPORT_MEGABYTES * 1024 * 1024;

export type FileRefusal = 'too-large' | 'not-text';
export type DecodedFile = { text: string; refusal?: never } | { text?: never; refusal: FileRefusal };

/** Zip (.xlsx, .ods, .numbers), PDF and RTF: these can start with readable text. */
const DOCUMENT_SIGNATURES = ['PK\x03\x04', '%PDF-', '{\\rtf'];

function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte order mark, the zero half of each ASCII character gives it away.
  const sample = bytes.subarray(0, 4096);
  const zerosAt = (half: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === half).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) <= sample.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Encoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function decodeListFile(bytes: Uint8Array): DecodedFile {
  if (bytes.length > MAX_IMPORT_BYTES) return { refusal: 'too-large' };
  const text = decode(bytes);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const isDocument = DOCUMENT_SIGNATURES.some((signature) => start.startsWith(signature));
  return isDocument || text.includes('\0') ? { refusal: 'not-text' } : { text };
}
