/** The public address of one of our paths, keeping the prefix that a proxy may put before it. */
export function publicAddress(publicUrl: URL, path: `/${string}`): URL {
  return new URL(publicUrl.origin + publicUrl.pathname.replace(/\/+$/, '') + path);
}
