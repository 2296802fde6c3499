import type { Plugin } from 'vite';

/** Adds src/lib/early-calls.ts to the page as a file of its own. Vite would merge it into the main script. */
export function earlyCalls(): Plugin {
  const name = 'early-calls';
  return {
    name,
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'chunk', id: 'src/lib/early-calls.ts', name });
    },
    transformIndexHtml(_html, { bundle = {} }) {
      const file = Object.values(bundle).find((output) => output.name === name)?.fileName;
      if (!file) throw new Error(`The build has no ${name} chunk.`);
      // A classic script would wait for the stylesheet.
      return [{ tag: 'script', attrs: { async: true, type: 'module', src: `./${file}` }, injectTo: 'head' }];
    },
  };
}
