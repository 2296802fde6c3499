import type { ResolverAddress } from '@/generated/types';

export const DNS_PORT = 53;

export function servesDevices({ address, port }: ResolverAddress): boolean {
  return port === DNS_PORT && address !== '::1' && !address.startsWith('127.');
}

/** An address that devices cannot use shows only when there is no other, as the page then warns of it. */
export function addressesToShow(addresses: ResolverAddress[]): ResolverAddress[] {
  return addresses.some(servesDevices) ? addresses.filter(servesDevices) : addresses;
}
