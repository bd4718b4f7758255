/** Runs the language chart, which lives as long as the page, with the real network and document. */
import type { Messages } from '@lingui/core';
import languages from 'virtual:catalogues';
import { createActor, fromPromise, waitFor } from 'xstate';
import { languageMachine, type CatalogueRequest } from '../../../machines/language';
import { activate, currentLanguage } from './language';

export { languages };

/** Milliseconds. After that the game goes on in English. */
const PATIENCE = 10_000;

/** English comes first, and stands in for a language that the game does not have. */
export const languageOf = (code: string): (typeof languages)[number] =>
  languages.find(
    (each) => each.code.toLowerCase() === code.trim().toLowerCase().replace('_', '-'),
  ) ?? languages[0];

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
  activate(language, Object.assign({}, ...catalogues));
  Object.assign(document.documentElement, { lang: language.code, dir: language.dir });
}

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
