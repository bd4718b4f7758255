/** What older releases have left in the caches, and when it goes. */
import type { OfflineCopy } from './offline-copy';

/** Release 0.1 had Workbox's name for its copy, and one more cache for the whole origin. */
const FIRST_COPY_PREFIX = 'workbox-precache-v2-';
const FIRST_SHARED_CACHE = 'gemmatch-outgoing';

/** Whether an address is in the folder of hashed files of the game at `scope`. */
export const isAssetOf = (scope: string, url: string): boolean =>
  url.startsWith(new URL('assets', scope).href + '/');

/** Moves the files that this release lacks to `outgoing`, for tabs that play on with an older one. */
export async function retireOldFiles(
  scope: string,
  { cacheName, keys }: OfflineCopy,
  outgoing: string,
): Promise<void> {
  const currentKeys = new Set(keys.values());
  for (const name of [cacheName, FIRST_COPY_PREFIX + scope]) {
    if (!(await caches.has(name))) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (currentKeys.has(request.url)) continue;
      const response = isAssetOf(scope, request.url) && (await cache.match(request));
      await cache.delete(request);
      // With no room for it, the old tab would only have to reload.
      if (response) await store(outgoing, request, response).catch(() => {});
    }
  }
  await caches.delete(FIRST_COPY_PREFIX + scope);
  await leaveSharedCache();
}

async function store(cacheName: string, request: Request, response: Response): Promise<void> {
  await (await caches.open(cacheName)).put(request, response);
}

/** Only the files of copies that are still on 0.1 stay, so the last one to update deletes it. */
async function leaveSharedCache(): Promise<void> {
  const names = await caches.keys();
  if (!names.includes(FIRST_SHARED_CACHE)) return;
  const otherScopes = names
    .filter((name) => name.startsWith(FIRST_COPY_PREFIX + location.origin))
    .map((name) => name.slice(FIRST_COPY_PREFIX.length));
  const cache = await caches.open(FIRST_SHARED_CACHE);
  for (const request of await cache.keys()) {
    if (!otherScopes.some((scope) => isAssetOf(scope, request.url))) await cache.delete(request);
  }
  if ((await cache.keys()).length === 0) await caches.delete(FIRST_SHARED_CACHE);
}
