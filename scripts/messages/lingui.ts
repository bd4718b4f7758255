/** Lingui's settings. They are not in lingui.config.ts, whose loader cannot import our parsers. */
import { relative } from 'node:path';
import { makeConfig } from '@lingui/conf';
import { formatter } from '@lingui/format-po';
import { normalizePath } from 'vite';
import { findMessages, mayHaveMessages } from './find.ts';
import { noteOn } from './notes.ts';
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
        for (const found of findMessages(file, code)) {
          const { id, message, context, start } = found;
          const comment = noteOn(normalizePath(relative('.', file)), found);
          const line = code.slice(0, start).split('\n').length;
          emit({ id, message, context, comment, origin: [file, line] });
        }
      },
    },
  ],
});
