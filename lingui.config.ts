import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { LOCALES } from './src/domain/languages';

export default defineConfig({
  sourceLocale: 'en',
  locales: LOCALES,
  catalogs: [
    { path: 'src/i18n/locales/{locale}', include: ['src'], exclude: ['**/*.test.*'] },
    { path: 'server/auth/pages/locales/{locale}', include: ['server/auth/pages/messages.ts'] },
  ],
  orderBy: 'message',
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
});
