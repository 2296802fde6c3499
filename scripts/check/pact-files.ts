import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export interface PactMessage {
  headers?: Record<string, unknown>;
  body?: { content?: unknown };
}

export interface PactInteraction {
  description: string;
  request: PactMessage & { method: string; path: string; query?: Record<string, unknown> };
  response: PactMessage & { status: number };
}

/** By file name without `.json`: `core`, or an extension's id. */
export type Pacts = Map<string, { interactions: PactInteraction[] }>;

export function readPacts(folder: string): Pacts {
  const pacts: Pacts = new Map();
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    const path = join(folder, file);
    try {
      const { interactions, ...rest } = JSON.parse(readFileSync(path, 'utf8')) as {
        interactions?: PactInteraction[];
      };
      if (!Array.isArray(interactions)) throw new Error('It has no interactions.');
      pacts.set(basename(file, '.json'), { ...rest, interactions });
    } catch (error) {
      throw new Error(`${path} is not a Pact file: ${(error as Error).message}`, { cause: error });
    }
  }
  return pacts;
}
