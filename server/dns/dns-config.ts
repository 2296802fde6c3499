import { isIPv6 } from 'node:net';
import type { HomeNetwork } from './home-network';

export interface Endpoint {
  address: string;
  port: number;
}

export interface DnsConfig {
  /** Port 0 takes a free one. */
  listen: Endpoint[];
  upstreams: Endpoint[];
  /** Whether to fetch the full lists each day. */
  updatesLists?: boolean;
  /** Replaces the system's neighbour and routing tables, which know nothing of loopback. */
  readNetwork?: () => Promise<HomeNetwork>;
}

export function endpointText({ address, port }: Endpoint): string {
  return `${isIPv6(address) ? `[${address}]` : address}:${port}`;
}
