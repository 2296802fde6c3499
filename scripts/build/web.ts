import { build } from 'vite';
import { compressFolder } from './compress';

export async function buildWeb(): Promise<void> {
  await build({ logLevel: 'warn' });
  await compressFolder('dist/web');
}
