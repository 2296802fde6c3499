import createClient, { type Client } from 'openapi-fetch';
import { operations } from '@/generated/operations';
import type { paths } from '@/generated/types';
import { ApiError } from './api-error';
import { checkAnswer, type Operation } from './check-answer';
import { createRetry, FIRST_RETRY_DELAY_MS, type Retry } from './retry';

export interface ApiClientOptions {
  /** The origin of the API. */
  baseUrl: string;
  /** Where the paths that openapi.yaml puts under /api really are. */
  apiPath?: string;
  fetch: (request: Request) => Promise<Response>;
  readXsrfToken: () => string | undefined;
  /**
   * Called on 401 and 403. It returns true when it sends the browser to sign in; the request then never
   * settles, so that no error flashes up on the way. Otherwise the request fails like any other.
   */
  onSignedOut: () => boolean | void;
  retryDelayMs?: number;
}

export interface ApiClient {
  http: Client<paths>;
  retry: Retry;
}

function operationOf(request: Request, schemaPath: string): Operation {
  return operations[`${request.method} ${schemaPath}` as keyof typeof operations];
}

export function createApiClient(options: ApiClientOptions): ApiClient {
  const { baseUrl, apiPath = '/api', readXsrfToken, onSignedOut, retryDelayMs } = options;

  class RelocatedRequest extends Request {
    constructor(url: RequestInfo | URL, init?: RequestInit) {
      super(typeof url === 'string' ? baseUrl + apiPath + url.slice(`${baseUrl}/api`.length) : url, init);
    }
  }

  const http = createClient<paths>({
    baseUrl,
    fetch: options.fetch,
    Request: RelocatedRequest,
    credentials: 'include',
    // A save builds on its read, so a backend's caching headers must not make that read stale.
    cache: 'no-store',
  });
  http.use({
    onRequest({ request }) {
      const token = request.method === 'GET' ? undefined : readXsrfToken();
      if (token) request.headers.set('X-XSRF-TOKEN', token);
    },
    onError({ request, schemaPath, error }) {
      return new ApiError({ kind: 'network', operation: operationOf(request, schemaPath).id, cause: error });
    },
    onResponse({ request, schemaPath, response }) {
      if ([401, 403].includes(response.status) && onSignedOut() === true) return new Promise<never>(() => {});
      return checkAnswer(operationOf(request, schemaPath), response);
    },
  });
  return { http, retry: createRetry(retryDelayMs ?? FIRST_RETRY_DELAY_MS) };
}

/** The same client, for a caller that retries a whole series of calls itself or cannot wait. */
export function withoutRetry(api: ApiClient): ApiClient {
  return { ...api, retry: (attempt) => attempt() };
}
