/** Runs the language chart, which lives as long as the page, with the real network and document. */
import type { Messages } from '@lingui/core';
import languages from 'virtual:catalogues';
import { createActor, fromPromise, waitFor } from 'xstate';
import { languageMachine, type CatalogueRequest } from '../../../machines/language';
import { activate, currentLanguage } from './language';
import type { Language } from './languages';
import { localeOf, matchLanguage } from './match';

export { languages };

/** Milliseconds. After that the game goes on in English. */
const PATIENCE = 10_000;

/** The best for these codes, and then for the browser. English comes first, and is the last resort. */
export const languageOf = (...codes: string[]): (typeof languages)[number] =>
  matchLanguage(codes, languages);

function show(language: Language, catalogues: readonly Messages[]): void {
  activate({ ...language, locale: localeOf(language) }, Object.assign({}, ...catalogues));
  Object.assign(document.documentElement, { lang: language.code, dir: language.dir });
}

/** Those of the language on the page, by address. */
let held = new Map<string, Messages>();

/** Not `import()`, since a page remembers a failed import for as long as it lives. */
async function fetchCatalogue(address: string): Promise<Messages> {
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.json();
}

async function showLanguage({ code, parts }: CatalogueRequest, signal: AbortSignal): Promise<void> {
  const language = languageOf(code);
  const addresses = parts.flatMap((part) => language.catalogues[part] ?? []);
  // English needs nothing more for a new part.
  if (addresses.length === 0 && language.code === currentLanguage().code) return;
  const catalogues = await Promise.all(
    addresses.map((address) => held.get(address) ?? fetchCatalogue(address)),
  );
  signal.throwIfAborted();
  held = new Map(addresses.map((address, index) => [address, catalogues[index]]));
  show(language, catalogues);
}

// The chart starts in English, which has nothing to fetch.
show(languages[0], []);

export const languageActor = createActor(
  languageMachine.provide({
    actors: { showLanguage: fromPromise(({ input, signal }) => showLanguage(input, signal)) },
  }),
).start();

/** Resolves when nothing is being fetched, whether or not all has arrived. */
export const languageSettled = (): Promise<unknown> =>
  waitFor(languageActor, (snapshot) => !snapshot.hasTag('busy'));

/** Waits for a part's words, so that it never shows in English first. It does not reject. */
export function fetchWords(part: string): Promise<unknown> {
  languageActor.send({ type: 'NEED', part });
  return languageSettled();
}
