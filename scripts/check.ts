import { ensureChromium } from './setup/browser';
import { ensureBuilt } from './setup/ensure.js';
import { run, runTypeScript } from './setup/run.js';

const CHECKS = new Map<string, () => Promise<boolean>>([
  ['format', () => run('prettier', ['--check', '.'])],
  ['lint', () => run('eslint', ['--max-warnings=0', '.'])],
  ['types', () => run('tsc', [])],
  ['generated', () => runTypeScript('scripts/generate.ts', ['--check'])],
  ['messages', () => runTypeScript('scripts/check/messages.ts')],
  ['openapi', () => run('redocly', ['lint', '--config=scripts/check/redocly.yaml', 'openapi.yaml'])],
  ['size', checkSize],
]);

async function checkSize(): Promise<boolean> {
  await ensureChromium();
  await ensureBuilt();
  return runTypeScript('tests/size/home-budget.ts');
}

async function passes(name: string): Promise<boolean> {
  console.log(`\nChecking ${name}`);
  try {
    const check = CHECKS.get(name);
    if (!check) throw new Error(`There is no such check. Use any of: ${[...CHECKS.keys()].join(', ')}.`);
    return await check();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return false;
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : [...CHECKS.keys()];
const failed: string[] = [];
for (const name of names) if (!(await passes(name))) failed.push(name);

console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}.` : `\nPassed: ${names.join(', ')}.`);
process.exitCode = failed.length > 0 ? 1 : 0;
