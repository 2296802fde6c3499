import type { Profile } from '@/generated/types';

export type ProtectionNotice =
  | { kind: 'threats'; count: number; isComplete: boolean }
  | { kind: 'unchecked'; unprotected: Profile[] }
  | { kind: 'unknown' }
  | { kind: 'clear' };

/**
 * What Home may claim about today. `counts` has an entry for each kind of threat, undefined where the
 * call gave no data. The network is clear only when every call answered and every profile is protected.
 */
export function protectionNotice(counts: (number | undefined)[], profiles: Profile[]): ProtectionNotice {
  const count = counts.reduce<number>((sum, each) => sum + (each ?? 0), 0);
  const isComplete = !counts.includes(undefined);
  const unprotected = profiles.filter((profile) => !profile.filter_security);
  if (count > 0) return { kind: 'threats', count, isComplete };
  if (unprotected.length > 0) return { kind: 'unchecked', unprotected };
  return { kind: isComplete ? 'clear' : 'unknown' };
}
