import { expect, test } from 'vitest';
import { detectLanguage } from './detect-language';

function detect({ query = {}, cookie = {}, local, session, browser = [], html = '' }) {
  const sources = {
    query: (name) => query[name],
    cookie: (name) => cookie[name],
    local: (key) => (key === 'i18nextLng' ? local : undefined),
    session: (key) => (key === 'i18nextLng' ? session : undefined),
    browser,
    html,
  };
  return detectLanguage(sources, ['en', 'de', 'fr']);
}

test.each([
  [{}, 'en-US', 'en'],
  [{ query: { lng: 'de' }, cookie: { i18next: 'fr' } }, 'de', 'de'],
  [{ query: { i18nextLng: 'de' }, cookie: { i18next: 'fr' } }, 'de', 'de'],
  [{ cookie: { i18next: 'de' }, local: 'fr' }, 'de', 'de'],
  [{ cookie: { i18nextLng: 'de' }, local: 'fr' }, 'de', 'de'],
  [{ local: 'de', session: 'fr' }, 'de', 'de'],
  [{ session: 'de', browser: ['fr'] }, 'de', 'de'],
  [{ browser: ['ja', 'de-AT'], html: 'fr' }, 'de-AT', 'de'],
  [{ browser: ['ja'], html: 'fr' }, 'fr', 'fr'],
  [{ query: { lng: 'de_AT' } }, 'de-AT', 'de'],
  [{ query: { lng: 'xx' }, cookie: { i18next: '<b>' }, local: '', session: 'FR' }, 'fr', 'fr'],
])('%j gives %s', (sources, tag, locale) => {
  expect(detect(sources)).toEqual({ tag, locale });
});
