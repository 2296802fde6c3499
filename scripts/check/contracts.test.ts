import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { EXTENSIONS } from '@/domain/names';
import { findUncovered } from './coverage';
import { findForbiddenInteractions } from './interactions';
import { readPacts } from './pact-files';

const project = { api: parse(readFileSync('openapi.yaml', 'utf8')), pacts: readPacts('contracts') };

/** Our real files, with one change. */
function changed(change) {
  const { api, pacts } = structuredClone(project);
  const known = [...EXTENSIONS];
  change({ api, schemas: api.components.schemas, pacts, core: pacts.get('core').interactions, known });
  return { api, pacts, known };
}

function rename({ properties }, from, to) {
  properties[to] = properties[from];
  delete properties[from];
}

function take(interactions, operation) {
  return interactions.splice(
    interactions.findIndex(({ description }) => description.startsWith(operation)),
    1,
  );
}

function makeExtension({ api, known, pacts, core }) {
  api.paths['/api/categories'].get['x-extension'] = 'sample';
  known.push('sample');
  pacts.set('sample', { ...pacts.get('core'), interactions: take(core, 'getCategories') });
}

const HARMLESS = [
  ['no change', () => {}],
  ['a new optional field', ({ schemas }) => (schemas.Device.properties.vendor = { type: 'string' })],
  ['an extension with its own Pact file', makeExtension],
];

describe('interactions', () => {
  const check = ({ api, pacts }) => findForbiddenInteractions(api, pacts);

  test.each(HARMLESS)('passes with %s', async (_, change) => {
    expect(await check(changed(change))).toEqual([]);
  });

  test.each([
    [
      'a changed type',
      ({ schemas }) => (schemas.Feature.properties.enabled.type = 'string'),
      /getUiSettings.*enabled/,
    ],
    ['a removed path', ({ api }) => delete api.paths['/api/categories'], /getCategories.*\/api\/categories/],
    [
      'an unlisted status',
      ({ api }) => delete api.paths['/api/profiles'].post.responses[409],
      /createProfile.*409/,
    ],
    [
      'a renamed parameter',
      ({ api }) => (api.paths['/api/auth/callback'].get.parameters[0].name = 'key'),
      /completeLogin.*code/,
    ],
    [
      'a renamed optional answer field',
      ({ schemas }) => rename(schemas.Category, 'title', 'label'),
      /categories\[\].title is not in/,
    ],
    [
      'a renamed optional request field',
      ({ schemas }) => rename(schemas.DeviceMeta, 'visited', 'seen'),
      /request.body.meta.visited is not in/,
    ],
    [
      'a required field left out',
      ({ schemas }) => schemas.Category.required.push('icon'),
      /categories\[\].icon is required/,
    ],
    [
      "an extension's header in the core",
      ({ core, pacts }) => core.push(...pacts.get('conditional-writes').interactions),
      /If-Match belongs in contracts\/conditional-writes.json/,
    ],
    [
      "an extension's field in the core",
      ({ schemas }) => (schemas.Category.properties.title['x-extension'] = 'sample'),
      /title belongs in contracts\/sample.json/,
    ],
  ])('fails on %s', async (_, change, problem) => {
    expect((await check(changed(change))).join('\n')).toMatch(problem);
  });
});

describe('coverage', () => {
  const check = ({ api, pacts, known }) => findUncovered(api, pacts, known);

  test.each(HARMLESS)('passes with %s', (_, change) => {
    expect(check(changed(change))).toEqual([]);
  });

  test.each([
    ['a dropped interaction', ({ core }) => take(core, 'logout'), /^logout .* contracts\/core.json/],
    ['only a refusal', ({ core }) => take(core, 'createProfile: below'), /^createProfile .* no successful/],
    ['a call that only an extension makes', ({ core }) => take(core, 'updateSettings'), /^updateSettings /],
    [
      "an extension's call in the core file",
      ({ api }) => (api.paths['/api/categories'].get['x-extension'] = 'conditional-writes'),
      /^getCategories .* contracts\/conditional-writes.json/,
    ],
    ['an extension that the console does not know', ({ known }) => known.shift(), /not among the EXTENSIONS/],
    [
      'an extension with no Pact file',
      ({ pacts }) => pacts.delete('conditional-writes'),
      /has no contracts\/conditional-writes.json/,
    ],
  ])('fails on %s', (_, change, problem) => {
    expect(check(changed(change))).toEqual([expect.stringMatching(problem)]);
  });
});
