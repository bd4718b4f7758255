export interface Language {
  /** As in `<html lang>`, `?lang=` and the name of its folder in src/locales. */
  readonly code: string;
  /** In the language itself. */
  readonly name: string;
  readonly dir: 'ltr' | 'rtl';
  /** The locale of its numbers, dates and plurals. Left out, it follows the browser's region. */
  readonly locale?: string;
}

/* eslint-disable gemmatch/no-loose-text -- a language goes by its own name */

export const ENGLISH: Language = { code: 'en', name: 'English', dir: 'ltr' };

/** To add one, see CONTRIBUTING.md. */
export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  { code: 'es', name: 'Español', dir: 'ltr' },
  { code: 'pt-BR', name: 'Português (Brasil)', dir: 'ltr' },
  { code: 'fr', name: 'Français', dir: 'ltr' },
  { code: 'de', name: 'Deutsch', dir: 'ltr' },
  { code: 'ru', name: 'Русский', dir: 'ltr' },
  { code: 'id', name: 'Bahasa Indonesia', dir: 'ltr' },
  { code: 'ja', name: '日本語', dir: 'ltr' },
  { code: 'zh-Hans', name: '简体中文', dir: 'ltr' },
  { code: 'hi', name: 'हिन्दी', dir: 'ltr' },
  { code: 'ar', name: 'العربية', dir: 'rtl' },
];
