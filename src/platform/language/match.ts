/** Finds the language, and the regional way of writing it, that suit the player. */
import { negotiateLanguages } from '@fluent/langneg';
import type { Language } from './languages';

/** Leaves out what is no locale. An address can hold anything, and Linux may say `en-US@posix`. */
const localesOf = (tags: readonly string[]): Intl.Locale[] =>
  tags.flatMap((tag) => {
    try {
      return new Intl.Locale(tag.trim().replaceAll('_', '-'));
    } catch {
      return [];
    }
  });

export const browserLocales = (): Intl.Locale[] => localesOf(navigator.languages);

function bestCode(wishes: readonly Intl.Locale[], codes: string[]): string | undefined {
  // The library cannot read a region that is a number, as in Latin America's `es-419`.
  const tags = wishes.map(({ baseName }) => baseName.replace(/-\d{3}\b/, ''));
  return negotiateLanguages(tags, codes, { strategy: 'matching' })[0];
}

/** The first that is offered of `wishes` and then of the browser's, or else the first on offer. */
export function matchLanguage<Offered extends Language>(
  wishes: readonly string[],
  offered: readonly Offered[],
): Offered {
  const codes = offered.map(({ code }) => code);
  const best = bestCode([...localesOf(wishes), ...browserLocales()], codes);
  return offered.find(({ code }) => code === best) ?? offered[0];
}

/**
 * Spanish writes 1,234.5 in Mexico and 1234,5 in Spain, so the browser's region counts. The digits
 * stay 0 to 9, as in the cells' names and the translations, and the days stay Gregorian.
 */
export function localeOf({ code, locale }: Language): string {
  if (locale) return locale;
  const regional = browserLocales().find((each) => bestCode([each], [code]));
  return `${regional?.baseName ?? code}-u-ca-gregory-nu-latn`;
}
