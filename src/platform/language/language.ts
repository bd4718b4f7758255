/** The language that the page is in. Whatever reads it is drawn again when it changes. */
import { setupI18n, type I18n, type Messages } from '@lingui/core';
import { createSubscriber } from 'svelte/reactivity';
import { ENGLISH, type Language } from './languages';

const i18n = setupI18n({ locale: ENGLISH.code, messages: { [ENGLISH.code]: {} } });
const subscribe = createSubscriber((update) => i18n.on('change', update));
let current = ENGLISH;

export function currentLanguage(): Language {
  subscribe();
  return current;
}

export function currentLocale(): string {
  const { code, locale = code } = currentLanguage();
  return locale;
}

export function currentTranslations(): I18n {
  subscribe();
  return i18n;
}

/** `messages` is all that has been fetched of the language, and replaces what was there. */
export function activate(language: Language, messages: Messages): void {
  current = language;
  i18n.loadAndActivate({ locale: language.locale ?? language.code, messages });
}
