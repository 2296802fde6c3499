import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';

const THRESHOLD_BYTES = 2048;

/** Only gzip, since browsers ask for nothing better over plain HTTP. Request bodies are never inflated. */
export async function compressLargeAnswers(scope: FastifyInstance): Promise<void> {
  await scope.register(compress, {
    encodings: ['gzip'],
    threshold: THRESHOLD_BYTES,
    globalDecompression: false,
  });
}
