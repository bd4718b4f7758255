/** Of all the catalogues, the offline copy holds only those of the player's language. */

const CATALOGUE = /\/locales\/([^/]+)\/[^/]+\.json$/;

/** Undefined for any other file. */
export const languageOfFile = (url: string): string | undefined => CATALOGUE.exec(url)?.[1];

/** A cache is the one place where the worker of the next release can find the choice. */
export const LANGUAGE_CACHE = 'gemmatch-language:';

const cacheNameFor = (scope: string): string => LANGUAGE_CACHE + scope;

export async function keptLanguage(scope: string): Promise<string> {
  const kept = await caches.match(scope, { cacheName: cacheNameFor(scope) });
  return kept?.text() ?? 'en';
}

/** Remembers the choice, and deletes the other languages from `copyName`. */
export async function keepLanguage(scope: string, code: string, copyName: string): Promise<void> {
  if (code === (await keptLanguage(scope))) return;
  await (await caches.open(cacheNameFor(scope))).put(scope, new Response(code));
  const copy = await caches.open(copyName);
  for (const request of await copy.keys()) {
    if ((languageOfFile(request.url) ?? code) !== code) await copy.delete(request);
  }
}
