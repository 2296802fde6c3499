/**
 * For a chunk that failed to load. After an upgrade the old chunks are gone, so the page loads the new
 * release; unsent changes survive that. If the release is the same, the error stands, so this cannot loop.
 */
export async function reloadIfUpgraded(error: unknown): Promise<never> {
  const entry = document.querySelector('script[type="module"][src]:not([async])')?.getAttribute('src');
  const page = await fetch(document.baseURI, { cache: 'no-store' })
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => '');
  if (!entry || !page.includes('type="module"') || page.includes(entry)) throw error;
  location.reload();
  return new Promise(() => {});
}
