/** The stored files of this release. The browser, or another page of the origin, may delete them. */

export interface OfflineCopy {
  readonly cacheName: string;
  /** The key in the cache of each file's address. */
  readonly keys: ReadonlyMap<string, string>;
}

async function missingFrom({ cacheName, keys }: OfflineCopy): Promise<[string, string][]> {
  const held = await (await caches.open(cacheName)).keys();
  const heldKeys = new Set(held.map(({ url }) => url));
  return [...keys].filter(([, key]) => !heldKeys.has(key));
}

export async function isWhole(copy: OfflineCopy): Promise<boolean> {
  return (await missingFrom(copy)).length === 0;
}

/** By key. A page may ask twice at once, as it does when the first worker takes over. */
const downloading = new Map<string, Promise<void>>();

async function download(cache: Cache, url: string, key: string): Promise<void> {
  const response = await fetch(url, { cache: 'reload' });
  // A new response, since one that was redirected may not answer a navigation.
  if (response.ok) await cache.put(key, new Response(response.body, response));
}

/** Fetches what is missing, as far as the network and the room on the device allow. */
export async function mend(copy: OfflineCopy): Promise<void> {
  const cache = await caches.open(copy.cacheName);
  const downloads = (await missingFrom(copy)).map(([url, key]) => {
    const pending =
      downloading.get(key) ?? download(cache, url, key).finally(() => downloading.delete(key));
    downloading.set(key, pending);
    return pending;
  });
  await Promise.allSettled(downloads);
}
