import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';

type Catalog = Awaited<ReturnType<typeof getCatalogs>>[number];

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
