function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Whether the text holds what was typed, whatever its capitals and accents. */
export function matchesSearch(text: string, search: string): boolean {
  return fold(text).includes(fold(search.trim()));
}
