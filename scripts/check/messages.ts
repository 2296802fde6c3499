import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

type Catalog = Awaited<ReturnType<typeof getCatalogs>>[number];

/** A token is text, or [name, type, cases], and each case is a list of tokens. */
function collect(tokens: unknown): string[] {
  if (!Array.isArray(tokens)) return [];
  return tokens.flatMap((token: unknown) => {
    if (!Array.isArray(token)) return [];
    const [name, , cases] = token as [string, string?, object?];
    return [name, ...Object.values(cases ?? {}).flatMap(collect)];
  });
}

/** The values that a message takes, or why it does not compile. */
function placeholders(message: string): string {
  try {
    const names = collect(compileMessageOrThrow(message));
    return [...new Set(names)].sort().join();
  } catch (error) {
    return String(error);
  }
}

async function findProblems(catalog: Catalog, sourceLocale: string | undefined): Promise<string[]> {
  const used = await catalog.collect();
  if (!used) return ['Messages could not be extracted; the reason is above.'];

  const problems: string[] = [];
  for (const locale of catalog.locales) {
    const stored = (await catalog.read(locale)) ?? {};
    for (const [id, { message }] of Object.entries(used)) {
      const entry = stored[id];
      if (!entry || entry.obsolete) problems.push(`${locale}: not in the catalogue: ${message ?? id}`);
      else if (!entry.translation && locale !== sourceLocale) {
        problems.push(`${locale}: not translated: ${message ?? id}`);
      } else if (entry.translation && placeholders(entry.translation) !== placeholders(message ?? id)) {
        problems.push(`${locale}: broken, or with other placeholders: ${message ?? id}`);
      }
    }
    for (const [id, { message }] of Object.entries(stored)) {
      if (!used[id]) problems.push(`${locale}: no longer used: ${message ?? id}`);
    }
  }
  return problems;
}

const config = getConfig();
const problems: string[] = [];
for (const catalog of await getCatalogs(config)) {
  problems.push(...(await findProblems(catalog, config.sourceLocale)));
}
if (problems.length > 0) {
  console.error(`${problems.join('\n')}\nRun \`npm run messages\`, then translate what is new.`);
  process.exitCode = 1;
} else {
  console.log('The catalogues are up to date and complete.');
}
