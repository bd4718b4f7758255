/** Two languages that are made from the English, to try the layout with. They are never shipped. */
import type { Language } from '../../src/platform/language/languages.ts';

interface TestLanguage extends Language {
  readonly disguise: (word: string) => string;
}

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒğĥíĵķĺḿñóṕqřšţúṽŵẋýžÁßÇĎÉḞĞĤÍĴĶĹḾÑÓṔQŘŠŢÚṼŴẊÝŽ';
const LONGER_BY = 0.4;

/** Doubles vowels, so that words grow as German ones do. The space after a word is counted too. */
function lengthened(word: string): string {
  const extra = Math.round((word.length + 1) * LONGER_BY);
  const letters = [...word];
  const vowels = [...letters.keys()].filter((at) => /[aeiouy]/i.test(letters[at]));
  for (let added = 0; added < extra; added++) {
    const at = vowels[added % vowels.length] ?? word.length - 1;
    letters[at] += word[at].toLowerCase();
  }
  return letters.join('');
}

const accented = (word: string): string =>
  word.replace(/./g, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

/** An override turns the word round, and the marks beside it make it count as right to left. */
const reversed = (word: string): string => `\u200f\u202e${word}\u202c\u200f`;

const inArabicDigits = (digits: string): string =>
  Number(digits).toLocaleString('ar-EG', { useGrouping: false });

const isNumber = (word: string): boolean => /^\d/.test(word);

/** The codes are those that Android uses for the same purpose. */
export const TEST_LANGUAGES: readonly TestLanguage[] = [
  {
    code: 'en-XA',
    name: 'Longer',
    dir: 'ltr',
    disguise: (word) => (isNumber(word) ? word : accented(lengthened(word))),
  },
  // Egypt's digits show up any number that has not gone through Intl.
  {
    code: 'ar-XB',
    name: 'Right to left',
    dir: 'rtl',
    locale: 'ar-EG',
    disguise: (word) => (isNumber(word) ? inArabicDigits(word) : reversed(word)),
  },
];

/** Leaves tags and the names of cells as they are, as a translator would. */
export const disguised = (text: string, { disguise }: TestLanguage): string =>
  text.replace(/<\/?\w+\/?>|\b[a-h][1-8]\b|([a-z]+|\d+)/gi, (kept, word?: string) =>
    word ? disguise(word) : kept,
  );
