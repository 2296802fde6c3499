/** The core API has no e-mail calls, so these settings last only as long as the page. */
import { useSyncExternalStore } from 'react';
import type { EmailAddress, EmailPreference } from '@/generated/types';

export interface EmailSettings {
  addresses: EmailAddress[];
  preference: EmailPreference;
}

let settings: EmailSettings = { addresses: [], preference: 'all' };
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function update(changes: Partial<EmailSettings>): void {
  settings = { ...settings, ...changes };
  for (const listener of listeners) listener();
}

/** The first address is the primary one. */
function setAddresses(addresses: string[]): void {
  update({ addresses: addresses.map((address, index) => ({ address, primary: index === 0 })) });
}

const others = (address: string): string[] =>
  settings.addresses.map((each) => each.address).filter((each) => each !== address);

export const localEmailActions = {
  add: (address: string): void => setAddresses([...others(address), address]),
  remove: (address: string): void => setAddresses(others(address)),
  prefer: (preference: EmailPreference): void => update({ preference }),
};

export function useLocalEmailSettings(): EmailSettings {
  return useSyncExternalStore(subscribe, () => settings);
}
