/**
 * The service worker. Other sites, and other copies of the game, may share its origin and even lie
 * inside its scope. So it stores only the files of the build, in caches named after its scope.
 */
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import type { WorkerGlobal } from './global';
import type { Message } from './messages';
import { isWhole, mend, type OfflineCopy } from './offline-copy';
import { isAssetOf, retireOldFiles } from './older-releases';

declare const self: WorkerGlobal;

const { scope } = self.registration;
// Not Workbox's own name: a Workbox site in a folder above would delete that as outdated.
const cacheName = `gemmatch-offline:${scope}`;
const outgoing = `gemmatch-outgoing:${scope}`;

const precache = new PrecacheController({ cacheName });
precache.addToCacheList(self.__WB_MANIFEST);
const copy: OfflineCopy = { cacheName, keys: precache.getURLsToCacheKeys() };

// Routes are in the hash, so no other page needs an answer, and no query changes a file.
registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }),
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

const ANSWERS: Readonly<Record<Message['type'], () => Promise<unknown>>> = {
  CHECK: () => isWhole(copy),
  MEND: () => mend(copy).then(() => isWhole(copy)),
  PAGE_OPENED: dropOutgoingIfUnused,
  SKIP_WAITING: () => self.skipWaiting(),
};

self.addEventListener('install', precache.install);

self.addEventListener('activate', (event) => {
  // Claiming lets a first visit go offline, or outlast a deployment, with no reload.
  event.waitUntil(Promise.all([retireOldFiles(scope, copy, outgoing), self.clients.claim()]));
});

self.addEventListener('message', (event) => {
  const { data, ports } = event;
  // Any page inside the scope can post here, and may mean its message for another worker.
  if (!data || !Object.hasOwn(ANSWERS, data.type)) return;
  event.waitUntil(ANSWERS[data.type]().then((answer) => ports[0]?.postMessage(answer)));
});
