import { cpus } from 'node:os';
import { ensureChromium } from './setup/browser';
import { ensureBuilt } from './setup/ensure.js';

const SUITES: Record<string, () => Promise<{ run: () => Promise<void> }>> = {
  dns: () => import('./bench/dns'),
  home: () => import('./bench/home'),
  server: () => import('./bench/server'),
  domains: () => import('./bench/domains'),
  reports: () => import('./bench/reports'),
};

try {
  const known = Object.keys(SUITES);
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no suite '${unknown}'. Use ${known.join(', ')}.`);
  await ensureChromium();
  await ensureBuilt();
  console.log(`Node.js ${process.versions.node}, ${cpus()[0]?.model}`);
  for (const name of names.length > 0 ? names : known) await (await SUITES[name]?.())?.run();
} catch (error) {
  console.error(`Cannot run the benchmarks: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
