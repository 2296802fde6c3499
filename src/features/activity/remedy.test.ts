import { expect, test } from 'vitest';
import { remedyFor } from './remedy';

const allow = (domain) => ({ kind: 'allow', domain });

test.each([
  ['category', ['www.a.test'], {}, allow('a.test')],
  ['category', ['ads.a.test'], {}, allow('ads.a.test')],
  ['homework', ['www.a.test', 'api.a.test'], {}, allow('a.test')],
  ['category', ['www.a.test'], { alias: 'edge.b.test' }, allow('edge.b.test')],
  ['category', ['www.a.test'], { whitelist_domains: ['a.test'] }, { kind: 'allowed' }],
  ['block-list', ['www.a.test'], { blacklist_domains: ['www.a.test'] }, allow('www.a.test')],
  ['block-list', ['x.a.test'], { blacklist_domains: ['a.test'] }, allow('x.a.test')],
  ['threat', ['www.a.test'], {}, allow('www.a.test')],
  ['threat', ['www.a.test'], { whitelist_domains: ['a.test'] }, allow('www.a.test')],
  ['threat', ['www.a.test'], { whitelist_domains: ['www.a.test'] }, { kind: 'allowed' }],
  ['bedtime', ['a.test'], {}, { kind: 'none' }],
  ['internet-off', ['a.test'], {}, { kind: 'none' }],
  ['not-yet-known', ['a.test'], {}, { kind: 'none' }],
])('%s of %j with %j gives %j', (reason, names, { alias, ...lists }, remedy) => {
  expect(remedyFor({ profile: 1, ...lists }, 'a.test', { reason, names, alias })).toEqual(remedy);
});
