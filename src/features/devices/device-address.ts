/** From the raw path: the router's own parameter reads an id that holds '%2F' as one that holds '/'. */
export function deviceIdIn(pathname: string): string {
  const segment = pathname.split('/').filter(Boolean).at(-1) ?? '';
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The filter and search of the list that the parent came from, as its Edit link passed them on. */
export function listQueryIn(state: unknown): string {
  const query = state instanceof Object && 'listQuery' in state ? state.listQuery : undefined;
  return typeof query === 'string' ? query : '';
}
