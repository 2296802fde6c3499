import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

interface Operation {
  operationId: string;
  responses: Record<string, { content?: Record<string, { schema?: { $ref?: string } }> } | undefined>;
}

const METHODS = ['get', 'post', 'put', 'patch', 'delete'];

/** The validator of an operation's answer, or null where any 2xx will do and no body is read. */
function answerValidator({ operationId, responses = {} }: Operation): string | null {
  if (responses['2XX']) return null;
  const reference = responses['200']?.content?.['application/json']?.schema?.$ref;
  if (!reference)
    throw new Error(`${operationId} needs a 2XX answer, or a 200 answer whose schema is a $ref.`);
  return `z${reference.split('/').pop()}`;
}

/** The table in which the client finds each call's name and validator, so that none can be forgotten. */
export function generateOperations(source: string): string {
  const { paths } = (parse(readFileSync(source, 'utf8')) ?? {}) as {
    paths?: Record<string, Record<string, Operation> | null>;
  };
  if (!paths) throw new Error('It has no `paths`.');
  const validators = new Set<string>();
  const rows = Object.entries(paths).flatMap(([path, item]) =>
    METHODS.flatMap((method) => {
      const operation = item?.[method];
      if (!operation) return [];
      if (!operation.operationId) throw new Error(`${method.toUpperCase()} ${path} needs an operationId.`);
      const answer = answerValidator(operation);
      if (answer) validators.add(answer);
      return `  '${method.toUpperCase()} ${path}': { id: '${operation.operationId}', answer: ${answer} },`;
    }),
  );
  return [
    `import { ${[...validators].sort().join(', ')} } from './validators';`,
    '',
    'export const operations = {',
    ...rows,
    '} as const;',
    '',
  ].join('\n');
}
