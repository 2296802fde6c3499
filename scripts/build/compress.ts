import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { gzipAsync } from '@gfx/zopfli';

// HTML is left out: the server rewrites it, so a compressed copy would hold the wrong settings.
const COMPRESSIBLE = /\.(?:js|css|svg|json|webmanifest)$/;

async function compressFile(path: string): Promise<void> {
  const bytes = await readFile(path);
  // Zopfli writes ordinary gzip, about 3.5% smaller than zlib's best.
  await writeFile(`${path}.gz`, await gzipAsync(bytes, { numiterations: 3 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
}

/** Writes both kinds, because browsers ask for brotli only over HTTPS or on localhost. */
export async function compressFolder(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true });
  await Promise.all(
    names.filter((name) => COMPRESSIBLE.test(name)).map((name) => compressFile(join(folder, name))),
  );
}
