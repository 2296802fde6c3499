import { mkdirSync, readFileSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { generateOperations } from './generate/operations';
import { generateTypes } from './generate/types';
import { generateValidators } from './generate/validators';

const SOURCE = 'openapi.yaml';
const TARGET = 'src/generated';
const BANNER = `// Generated from ${SOURCE} by \`npm run generate\`. Do not edit.\n\n`;

async function generateFiles(): Promise<Record<string, string>> {
  return {
    'types.ts': BANNER + (await generateTypes(SOURCE)),
    'validators.ts': BANNER + (await generateValidators(SOURCE)),
    'operations.ts': BANNER + generateOperations(SOURCE),
  };
}

function isCurrent(path: string, text: string): boolean {
  return existsSync(path) && readFileSync(path, 'utf8') === text;
}

try {
  const stale = Object.entries(await generateFiles())
    .map(([name, text]) => ({ path: join(TARGET, name), text }))
    .filter(({ path, text }) => !isCurrent(path, text));
  const paths = stale.map(({ path }) => path).join(', ');

  if (stale.length === 0) {
    console.log(`${TARGET} matches ${SOURCE}.`);
  } else if (process.argv.includes('--check')) {
    console.error(`Out of date: ${paths}. Run \`npm run generate\`.`);
    process.exitCode = 1;
  } else {
    mkdirSync(TARGET, { recursive: true });
    for (const { path, text } of stale) writeFileSync(path, text);
    console.log(`Wrote ${paths}.`);
  }
} catch (error) {
  console.error(`Cannot generate from ${SOURCE}: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
