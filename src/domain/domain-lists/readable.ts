import punycode from 'punycode/punycode.js';

/** An international name in its own letters. Any other entry comes back as it is. */
export function readableDomain(entry: string): string {
  if (!entry.includes('xn--')) return entry;
  try {
    const readable = punycode.toUnicode(entry);
    // Control and direction marks could make it read as another name.
    return /\p{C}/u.test(readable) ? entry : readable;
  } catch {
    return entry;
  }
}
