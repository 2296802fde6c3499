/** Each language under its own name. All but English are model-translated. */
export const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français', ar: 'العربية' };

export const LOCALES = Object.keys(LANGUAGES);

/** Tells the server's sign-in pages which language the console is in. */
export const LANGUAGE_COOKIE = 'porchlight_language';

export function directionOf(locale: string): 'ltr' | 'rtl' {
  return locale === 'ar' ? 'rtl' : 'ltr';
}
