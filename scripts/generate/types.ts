import { pathToFileURL } from 'node:url';
import openapiTS, { astToString } from 'openapi-typescript';

/** The paths for openapi-fetch, and each schema as a type under its own name. */
export async function generateTypes(source: string): Promise<string> {
  const nodes = await openapiTS(pathToFileURL(source), { rootTypes: true, rootTypesNoSchemaPrefix: true });
  return astToString(nodes);
}
