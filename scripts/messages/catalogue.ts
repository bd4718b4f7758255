/** Reads a PO catalogue, and gives what the game fetches: each translation, compiled, by its id. */
import { readFileSync } from 'node:fs';
import type { CatalogType } from '@lingui/conf';
import type { Messages } from '@lingui/core';
import { formatter } from '@lingui/format-po';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { ENGLISH, type Language } from '../../src/platform/language/languages.ts';
import { translationProblems } from './check.ts';
import { cataloguePath } from './parts.ts';
import { disguised, TEST_LANGUAGES } from './test-languages.ts';

/** Throws if a translation is faulty. One that is empty or marked fuzzy is left to the English. */
export async function compileCatalogue(
  po: string,
  { code, locale = code }: Language,
  mapText?: (text: string) => string,
): Promise<Messages> {
  const options = { locale: code, sourceLocale: ENGLISH.code, filename: code };
  const entries = (await formatter().parse(po, options)) as CatalogType<{ flags: string[] }>;
  const translated = Object.entries(entries).filter(
    ([, { translation, obsolete, extra }]) =>
      translation && !obsolete && !extra?.flags.includes('fuzzy'),
  );
  const problems = translated.flatMap(([, { message = '', translation }]) =>
    translationProblems(message, translation, locale).map((problem) => `"${message}": ${problem}.`),
  );
  if (problems.length > 0) throw new Error(`In a catalogue of ${code}:\n${problems.join('\n')}`);
  return Object.fromEntries(
    translated.map(([id, { translation }]) => [id, compileMessageOrThrow(translation, mapText)]),
  );
}

export function readCatalogue(language: Language, part: string): Promise<Messages> {
  const read = ({ code }: Language): string =>
    readFileSync(`${cataloguePath(code, part)}.po`, 'utf8');
  const madeUp = TEST_LANGUAGES.find(({ code }) => code === language.code);
  return madeUp
    ? compileCatalogue(read(ENGLISH), ENGLISH, (text) => disguised(text, madeUp))
    : compileCatalogue(read(language), language);
}
