export function etagOf(revision: number): string {
  return `"${revision}"`;
}

export function satisfiesIfMatch(header: string | undefined, revision: number): boolean {
  if (header === undefined || header.trim() === '*') return true;
  // A proxy that compresses an answer marks its ETag as weak. It still names the same revision.
  return header.split(',').some((tag) => tag.trim().replace(/^W\//, '') === etagOf(revision));
}
