// Old versions of Node must be able to load this file, so it keeps to old syntax.

/**
 * The same range as `engines` in package.json, which Vite sets.
 * @param {string} version Such as `20.19.0`.
 * @returns {string | undefined}
 */
export function nodeVersionProblem(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return undefined;
  return `Porchlight needs Node.js 20.19 or a later 20.x, or 22.12 or later. This is ${version}: get a newer one from https://nodejs.org.`;
}
