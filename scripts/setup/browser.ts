import { CHROMIUM_MISSING, findChromium } from '../../tests/support/chromium';
import { installFromApt } from './apt';

export async function ensureChromium(): Promise<void> {
  if (!findChromium() && process.getuid?.() === 0) await installFromApt('chromium');
  if (!findChromium()) throw new Error(CHROMIUM_MISSING);
}
