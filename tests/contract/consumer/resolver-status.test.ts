import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import { getFilterLists, getResolverStatus } from '@/api/resolver-calls';
import { defineContract, signedIn } from './contract';

const { atLeastLike, boolean, eachLike, integer, regex, string } = Matchers;

const anyNumberOf = (item) => atLeastLike(item, 0, 1);

defineContract('resolver-status', [
  {
    operation: 'getResolverStatus',
    scenario: 'the state of the filter',
    given: [signedIn],
    request: { method: 'GET', path: '/api/resolver' },
    response: {
      status: 200,
      body: {
        state: regex('^(off|starting|running|down)$', 'running'),
        addresses: anyNumberOf({ address: string('192.168.1.10'), port: integer(53) }),
        only_router_asks: boolean(false),
        threats_covered: anyNumberOf(regex('^(botnet|malware|phishing)$', 'malware')),
      },
    },
    drive: async (api) =>
      expect(await getResolverStatus(api)).toMatchObject({ state: 'running', addresses: [{ port: 53 }] }),
  },
  {
    operation: 'getFilterLists',
    scenario: 'the lists',
    given: [signedIn],
    request: { method: 'GET', path: '/api/resolver/lists' },
    response: {
      status: 200,
      body: {
        lists: eachLike({
          name: string('malware'),
          size: integer(2500),
          is_full: boolean(true),
          sources: anyNumberOf({ title: string('Example Lists') }),
        }),
      },
    },
    drive: async (api) =>
      expect((await getFilterLists(api)).lists).toMatchObject([{ name: 'malware', size: 2500 }]),
  },
]);
