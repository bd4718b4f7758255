/** Lingui's settings. They are not in lingui.config.ts, whose loader cannot import our parsers. */
import { makeConfig } from '@lingui/conf';
import { formatter } from '@lingui/format-po';
import { findMessages, mayHaveMessages } from './find.ts';
import { cataloguePath, PARTS } from './parts.ts';
import { ENGLISH, LANGUAGES } from '../../src/platform/language/languages.ts';

export const linguiConfig = makeConfig({
  rootDir: '.',
  sourceLocale: ENGLISH.code,
  locales: LANGUAGES.map(({ code }) => code),
  catalogs: PARTS.map(({ name, ...files }) => ({
    path: cataloguePath('{locale}', name),
    ...files,
  })),
  // Line numbers would change the catalogues with every edit.
  format: formatter({ lineNumbers: false }),
  extractors: [
    {
      match: mayHaveMessages,
      extract(file, code, emit) {
        for (const { id, message, context, start } of findMessages(file, code)) {
          emit({ id, message, context, origin: [file, code.slice(0, start).split('\n').length] });
        }
      },
    },
  ],
});
