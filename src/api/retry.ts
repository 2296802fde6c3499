import { isTransient } from './api-error';

const RETRIES = 5;
export const FIRST_RETRY_DELAY_MS = 300;

export type Retry = <T>(attempt: () => Promise<T>) => Promise<T>;

export function createRetry(firstDelayMs: number): Retry {
  return async (attempt) => {
    for (let retries = 0; ; retries++) {
      try {
        return await attempt();
      } catch (error) {
        if (retries === RETRIES || !isTransient(error)) throw error;
        await new Promise((resolve) => setTimeout(resolve, firstDelayMs * 2 ** retries));
      }
    }
  };
}
