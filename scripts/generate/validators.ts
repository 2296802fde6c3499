import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createClient } from '@hey-api/openapi-ts';

/** A zod/mini validator for each schema. */
export async function generateValidators(source: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-generate-'));
  try {
    await createClient({
      input: resolve(source),
      output: { path: folder, header: null },
      logs: { level: 'silent', file: false },
      plugins: [
        {
          name: 'zod',
          compatibilityVersion: 'mini',
          dates: { offset: true },
          requests: false,
          responses: false,
          '~resolvers': {
            // The plugin's own z.object would strip the unknown keys that the console must send back.
            object: ({ $, nodes, schema, symbols, ...rest }) => {
              if (Object.keys(schema.properties ?? {}).length === 0) return undefined;
              const isClosed = schema.additionalProperties && schema.additionalProperties.type === 'never';
              return $(symbols.z)
                .attr(isClosed ? 'strictObject' : 'looseObject')
                .call(nodes.shape({ $, nodes, schema, symbols, ...rest }));
            },
          },
        },
      ],
    });
    return readFileSync(join(folder, 'zod.gen.ts'), 'utf8').trimStart();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
