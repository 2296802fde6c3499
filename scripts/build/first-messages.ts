import { resolve } from 'node:path';
import type { Plugin, Rollup } from 'vite';

const ENTRY = resolve('src/app/main.tsx');
const MARK = '?first';
const PREFIX = '\0first-messages:';

/** The compiled code of our own modules that the entry imports statically. */
async function firstDownload(context: Rollup.PluginContext): Promise<string> {
  const ids = new Set([(await context.resolve(ENTRY))?.id ?? ENTRY]);
  let code = '';
  for (const id of ids) {
    const module = await context.load({ id, resolveDependencies: true });
    code += module.code;
    for (const imported of module.importedIds) {
      if (/\.tsx?$/.test(imported) && !imported.includes('node_modules')) ids.add(imported);
    }
  }
  return code;
}

/**
 * `xx.po?first` is the part of a catalogue that the first download uses, so that Home does not wait for the
 * text of every other page. In development it is the whole catalogue.
 */
export function firstMessages(): Plugin {
  let isBuild = false;
  return {
    name: 'first-messages',
    enforce: 'pre',
    configResolved({ command }) {
      isBuild = command === 'build';
    },
    resolveId: {
      filter: { id: /\.po\?first$/ },
      async handler(source, importer) {
        const catalog = await this.resolve(source.slice(0, -MARK.length), importer);
        return catalog && (isBuild ? `${PREFIX}${catalog.id}.first.js` : catalog);
      },
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      async handler(id) {
        const catalog = await this.load({ id: id.slice(PREFIX.length, -'.first.js'.length) });
        const { messages } = (await import(
          `data:text/javascript,${encodeURIComponent(catalog.code ?? '')}`
        )) as { messages: object };
        const code = await firstDownload(this);
        const used = Object.entries(messages).filter(([key]) => code.includes(JSON.stringify(key)));
        return `export const messages = ${JSON.stringify(Object.fromEntries(used))};`;
      },
    },
  };
}
