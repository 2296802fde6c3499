import type { operations } from '@/generated/types';
import { differences } from '../kit/differences';
import { Mismatch } from '../kit/results';
import type { Scene } from '../kit/scene';

/** Starts signed in. The profiles that it adds are deleted after it, whatever happens. */
export interface Check {
  operation: keyof operations;
  scenario: string;
  run: (scene: Scene) => Promise<unknown>;
}

export function expectFields(call: string, field: string, expected: unknown, actual: unknown): void {
  const found = differences(expected, actual, field);
  if (found.length > 0) throw new Mismatch(call, found);
}
