/** The language that the page is in. Whatever reads it is drawn again when it changes. */
import { setupI18n, type I18n, type Messages } from '@lingui/core';
import { SvelteMap } from 'svelte/reactivity';
import { ENGLISH, type Language } from './languages';

const i18n = setupI18n({ locale: ENGLISH.code, messages: { [ENGLISH.code]: {} } });
/** Reactive with no compiler, which the command lacks. `createSubscriber` makes an effect for each read. */
const page = new SvelteMap([['now', { language: ENGLISH }]]);

export const currentLanguage = (): Language => page.get('now')?.language ?? ENGLISH;

export function currentLocale(): string {
  const { code, locale = code } = currentLanguage();
  return locale;
}

export function currentTranslations(): I18n {
  currentLanguage();
  return i18n;
}

/** `messages` is all that has been fetched of the language, and replaces what was there. */
export function activate(language: Language, messages: Messages): void {
  i18n.loadAndActivate({ locale: language.locale ?? language.code, messages });
  page.set('now', { language });
}
