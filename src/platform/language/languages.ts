export interface Language {
  /** As in `<html lang>`, `?lang=` and the name of its folder in src/locales. */
  readonly code: string;
  /** In the language itself. */
  readonly name: string;
  readonly dir: 'ltr' | 'rtl';
  /** The locale of its numbers, dates and plurals, if that is not `code`. */
  readonly locale?: string;
}

/* eslint-disable gemmatch/no-loose-text -- a language goes by its own name */

export const ENGLISH: Language = { code: 'en', name: 'English', dir: 'ltr' };

/** To add one, see CONTRIBUTING.md. */
export const LANGUAGES: readonly Language[] = [ENGLISH];
