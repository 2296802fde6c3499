import { CHROMIUM_MISSING, findChromium } from '../../tests/support/chromium';
import { run } from './run.js';

async function installFromApt(): Promise<void> {
  console.log('Installing Chromium with apt-get.');
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, while the others may still have Chromium.
  await run('apt-get', ['update'], env);
  await run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], env);
}

export async function ensureChromium(): Promise<void> {
  if (!findChromium() && process.getuid?.() === 0) await installFromApt();
  if (!findChromium()) throw new Error(CHROMIUM_MISSING);
}
