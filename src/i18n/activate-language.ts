import { i18n } from '@lingui/core';
import { localStore, readCookie, sessionStore } from '@/lib/storage';
import { loadFirstMessages, LOCALES } from './catalogs';
import { detectLanguage, LANGUAGE_KEY } from './detect-language';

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
    LOCALES,
  );
  const messages = await loadFirstMessages(locale);
  i18n.loadAndActivate({ locale, locales: [tag], messages });
  document.documentElement.lang = tag;
  localStore.set(LANGUAGE_KEY, tag);
}
