/**
 * The service worker. Other sites, and other copies of the game, may share its origin and even lie
 * inside its scope. So it stores only the files of the build, in caches named after its scope.
 */
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import type { WorkerGlobal } from './global';
import { keepLanguage, keptLanguage, languageOfFile } from './kept-language';
import type { Message } from './messages';
import { isWhole, mend, type OfflineCopy } from './offline-copy';
import { isAssetOf, retireOldFiles } from './older-releases';

declare const self: WorkerGlobal;

const { scope } = self.registration;
// Not Workbox's own name: a Workbox site in a folder above would delete that as outdated.
const cacheName = `gemmatch-offline:${scope}`;
const outgoing = `gemmatch-outgoing:${scope}`;

const precache = new PrecacheController({ cacheName });
const files = self.__WB_MANIFEST;
precache.addToCacheList(files.filter(({ url }) => !languageOfFile(url)));
const catalogues = files.flatMap(({ url }) =>
  languageOfFile(url) ? new URL(url, scope).href : [],
);

/** A catalogue has a hash in its name, so its address is its key. */
async function keptCatalogues(): Promise<OfflineCopy> {
  const language = await keptLanguage(scope);
  const addresses = catalogues.filter((address) => languageOfFile(address) === language);
  return { cacheName, keys: new Map(addresses.map((address) => [address, address])) };
}

async function wholeCopy(): Promise<OfflineCopy> {
  const { keys } = await keptCatalogues();
  return { cacheName, keys: new Map([...precache.getURLsToCacheKeys(), ...keys]) };
}

/** A release that lacks the player's language must not take the place of one that has it. */
async function installCatalogues(): Promise<void> {
  const kept = await keptCatalogues();
  await mend(kept);
  if (!(await isWhole(kept))) throw new Error('The language could not be stored.');
}

// Routes are in the hash, so no other page needs an answer, and no query changes a file.
registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }),
);
registerRoute(
  ({ url }) => catalogues.includes(url.href),
  async ({ request }) => (await caches.match(request, { cacheName })) ?? fetch(request),
);
registerRoute(
  ({ url, request }) => request.mode !== 'navigate' && isAssetOf(scope, url.href),
  async ({ request }) => (await caches.match(request, { cacheName: outgoing })) ?? fetch(request),
);

/** A page that has just opened is of this release. If it is alone, no older one is running. */
async function dropOutgoingIfUnused(): Promise<void> {
  const isGame = ({ url }: { url: string }): boolean => new URL('.', url).href === scope;
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(isGame).length <= 1) await caches.delete(outgoing);
}

const ANSWERS: Readonly<Record<Message['type'], (copy: OfflineCopy) => Promise<unknown>>> = {
  CHECK: isWhole,
  MEND: (copy) => mend(copy).then(() => isWhole(copy)),
  PAGE_OPENED: dropOutgoingIfUnused,
  SKIP_WAITING: () => self.skipWaiting(),
};

async function answer({ type, language }: Message): Promise<unknown> {
  // With no room for the choice, the copy goes on in the language that it has.
  if (language) await keepLanguage(scope, language, cacheName).catch(() => {});
  return ANSWERS[type](await wholeCopy());
}

self.addEventListener('install', precache.install);
self.addEventListener('install', (event) => event.waitUntil(installCatalogues()));

self.addEventListener('activate', (event) => {
  // Claiming lets a first visit go offline, or outlast a deployment, with no reload.
  const retiring = wholeCopy().then((copy) => retireOldFiles(scope, copy, outgoing));
  event.waitUntil(Promise.all([retiring, self.clients.claim()]));
});

self.addEventListener('message', (event) => {
  const { data, ports } = event;
  // Any page inside the scope can post here, and may mean its message for another worker.
  if (!data || !Object.hasOwn(ANSWERS, data.type)) return;
  event.waitUntil(answer(data).then((result) => ports[0]?.postMessage(result)));
});
