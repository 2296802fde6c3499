import type { IncomingHttpHeaders } from 'node:http';
import { setupI18n, type Messages } from '@lingui/core';
import { messages, type Message } from './messages';

export type MessageValues = Record<string, string | number>;

export type Translator = {
  locale: string;
  text: (message: Message, values?: MessageValues) => string;
  inMinutes: (minutes: number) => string;
};

/** Lingui ships no compiler in production, and these messages have only plain `{name}` placeholders. */
function compile(message: string): Messages[string] {
  return message.split(/\{(\w+)\}/).map((part, index): string | [string] => (index % 2 ? [part] : part));
}

const SOURCE_LOCALE = 'en';
const CATALOGS: Record<string, Messages> = {
  [SOURCE_LOCALE]: Object.fromEntries(
    Object.values(messages).map(({ id, message }) => [id, compile(message)]),
  ),
};

export function translatorFor(headers: IncomingHttpHeaders): Translator {
  const wanted = (headers['accept-language'] ?? '')
    .split(',')
    .map((tag) => tag.trim().toLowerCase().split(/[-;]/)[0]);
  const locale = wanted.find((language) => language && Object.hasOwn(CATALOGS, language)) ?? SOURCE_LOCALE;
  const i18n = setupI18n({ locale, messages: CATALOGS });
  return {
    locale,
    text: (message: Message, values?: MessageValues): string => i18n._({ ...message, values }),
    inMinutes: (minutes: number): string => new Intl.RelativeTimeFormat(locale).format(minutes, 'minute'),
  };
}
