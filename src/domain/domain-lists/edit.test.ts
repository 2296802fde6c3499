import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDomains, removeDomains } from './edit';
import { newestFirst } from './lookup';
import { planAdd } from './plan';

const [ALLOW, BLOCK] = ['whitelist_domains', 'blacklist_domains'];
const odd = { profile: 1, [ALLOW]: null, [BLOCK]: ['A.Example.', 'b.example'] };
const domains = ['a.example'];

test('an entry that another client spelt otherwise counts as a duplicate', () => {
  expect(planAdd(odd, { list: BLOCK, domains }).present).toEqual(domains);
  expect(addDomains(odd, { list: BLOCK, domains })).toEqual({});
});

test('and is moved, so that it does not go on blocking', () => {
  expect(planAdd(odd, { list: ALLOW, domains }).moved).toEqual(domains);
  expect(addDomains(odd, { list: ALLOW, domains })).toEqual({ [ALLOW]: domains, [BLOCK]: ['b.example'] });
});

test('undoing the removal of an entry that was on both lists leaves the other list alone', () => {
  expect(addDomains(odd, { list: ALLOW, domains, isRestore: true })).toEqual({ [ALLOW]: domains });
});

test('what is remembered of a list never changes the outcome of an edit', () => {
  const names = fc.array(fc.stringMatching(/^[a-dA-D]\.example$/), { maxLength: 12, size: 'max' });
  const edit = fc.record({
    run: fc.constantFrom(addDomains, removeDomains),
    list: fc.constantFrom(ALLOW, BLOCK),
    domains: names,
    isRestore: fc.boolean(),
  });
  const property = fc.property(names, names, fc.array(edit), (allowed, blocked, edits) => {
    let profile = { profile: 1, [ALLOW]: allowed, [BLOCK]: blocked };
    for (const { run, ...change } of edits) {
      const patch = run(profile, change);
      expect(patch).toEqual(run(JSON.parse(JSON.stringify(profile)), change));
      profile = { ...profile, ...patch };
      expect(newestFirst(profile[ALLOW])).toEqual([...new Set(profile[ALLOW])].reverse());
    }
  });
  fc.assert(property, { seed: 1 });
});
