import { i18n, type Messages } from '@lingui/core';
import { localStore, readCookie, sessionStore } from '@/lib/storage';
import { detectLanguage, LANGUAGE_KEY } from './detect-language';

const catalogs = import.meta.glob<Messages>('./locales/*.po', { import: 'messages' });
const locales = Object.keys(catalogs).map((path) => path.replace(/^.*\/|\.po$/g, ''));

export async function activateLanguage(): Promise<void> {
  const { tag, locale } = detectLanguage(
    {
      query: (name) => new URLSearchParams(location.search).get(name),
      cookie: readCookie,
      local: localStore.get,
      session: sessionStore.get,
      browser: navigator.languages,
      html: document.documentElement.lang,
    },
    locales,
  );
  const messages = (await catalogs[`./locales/${locale}.po`]?.()) ?? {};
  i18n.loadAndActivate({ locale, locales: [tag], messages });
  document.documentElement.lang = tag;
  localStore.set(LANGUAGE_KEY, tag);
}
