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

type Entries = CatalogType<{ flags: string[] }>;

async function parse(po: string, code: string): Promise<Entries> {
  const options = { locale: code, sourceLocale: ENGLISH.code, filename: code };
  return (await formatter().parse(po, options)) as Entries;
}

/** One that is empty or marked fuzzy is left to the English. */
const isTranslated = (entry?: Entries[string]): boolean =>
  !!entry?.translation && !entry.obsolete && !entry.extra?.flags.includes('fuzzy');

/** The English of each message in `englishPo` that `po` does not translate. */
export async function untranslated(englishPo: string, po: string, code: string): Promise<string[]> {
  const entries = await parse(po, code);
  return Object.entries(await parse(englishPo, ENGLISH.code)).flatMap(([id, { message = '' }]) =>
    isTranslated(entries[id]) ? [] : message,
  );
}

/** Throws if a translation is faulty. */
export async function compileCatalogue(
  po: string,
  { code, locale = code }: Language,
  mapText?: (text: string) => string,
): Promise<Messages> {
  const entries = Object.entries(await parse(po, code));
  const translated = entries.filter(([, entry]) => isTranslated(entry));
  const problems = translated.flatMap(([, { message = '', translation }]) =>
    translationProblems(message, translation, locale).map((problem) => `"${message}": ${problem}.`),
  );
  if (problems.length > 0) throw new Error(`In a catalogue of ${code}:\n${problems.join('\n')}`);
  return Object.fromEntries(
    translated.map(([id, { translation }]) => [id, compileMessageOrThrow(translation, mapText)]),
  );
}

export const readPo = ({ code }: Language, part: string): string =>
  readFileSync(`${cataloguePath(code, part)}.po`, 'utf8');

export function readCatalogue(language: Language, part: string): Promise<Messages> {
  const madeUp = TEST_LANGUAGES.find(({ code }) => code === language.code);
  return madeUp
    ? compileCatalogue(readPo(ENGLISH, part), ENGLISH, (text) => disguised(text, madeUp))
    : compileCatalogue(readPo(language, part), language);
}
