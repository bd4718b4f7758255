/** Numbers and lists, as the page's language writes them. */
import { msg } from '../../engine/message';
import { isolate, keepDirection } from './isolate';
import { currentLocale } from './language';
import { t } from './t';

/** Making a formatter is slow, so each is kept for as long as the language stays. */
export function perLocale<Formatter>(create: (locale: string) => Formatter): () => Formatter {
  let kept: { locale: string; formatter: Formatter } | undefined;
  return () => {
    const locale = currentLocale();
    if (kept?.locale !== locale) kept = { locale, formatter: create(locale) };
    return kept.formatter;
  };
}

/** Makes a function such as `formatNumber`, for other options. */
export function numberFormat(options?: Intl.NumberFormatOptions): (value: number) => string {
  const formatter = perLocale((locale) => new Intl.NumberFormat(locale, options));
  return (value) => formatter().format(value);
}

export const formatNumber = numberFormat();

/** "+3" or "-3". */
export const formatSigned = numberFormat({ signDisplay: 'exceptZero' });

/** "25%" for 0.25. */
export const formatPercent = numberFormat({ style: 'percent' });

const twoDigits = numberFormat({ minimumIntegerDigits: 2 });

/** "1:05". Rounded up, so that the clock never shows zero while there is time. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${formatNumber(Math.floor(seconds / 60))}:${twoDigits(seconds % 60)}`;
}

function listFormat(options: Intl.ListFormatOptions): (items: readonly string[]) => string {
  const formatter = perLocale((locale) => new Intl.ListFormat(locale, options));
  return (items) => formatter().format(items.map(isolate));
}

/** "red, green, and blue". */
export const formatList = listFormat({ type: 'conjunction' });

/** "red, green, or blue". */
export const formatChoices = listFormat({ type: 'disjunction' });

const BETWEEN_FACTS = msg(', ', 'Stands between facts about one thing, as in “a1, red, chained”');

/** Not a list of Intl's, all of which end with an "and" in some language. */
export const formatFacts = (facts: readonly string[]): string =>
  keepDirection(facts.map(isolate).join(t(BETWEEN_FACTS)));

/** The punctuation of Chinese and Japanese has its own space. */
export const withGap = (sentence: string): string =>
  /[。！？：）]$/.test(sentence) ? sentence : `${sentence} `;

/** Puts whole sentences one after another, and leaves out those that do not apply. */
export const joinSentences = (sentences: readonly (string | false | null | undefined)[]): string =>
  sentences
    .filter((sentence): sentence is string => !!sentence)
    .map((sentence, index, all) => (index < all.length - 1 ? withGap(sentence) : sentence))
    .join('');
