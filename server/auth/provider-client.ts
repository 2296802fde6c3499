import type { Configuration } from 'openid-client';

/** How the relying party reaches its provider, embedded or outside. */
export type ProviderClient = {
  /** Checks that the provider answers now, so that a browser is not sent to a dead page. */
  connect(): Promise<Configuration>;
  /** The last connection, or a new one after a restart. */
  current(): Promise<Configuration>;
};
