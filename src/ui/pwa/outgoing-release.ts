/** The service worker answers from this cache for scripts that its own release does not have. */
export const OUTGOING_CACHE = 'gemmatch-outgoing';

/**
 * A new service worker deletes the old release's files, but another tab may be playing on with
 * that release, and has yet to load its lazy parts. This keeps a copy of them until the next update.
 */
export async function keepOutgoingRelease(scope: string): Promise<void> {
  const name = (await caches.keys()).find((key) => key.includes('precache') && key.endsWith(scope));
  if (!name) return;
  await caches.delete(OUTGOING_CACHE);
  const [current, outgoing] = await Promise.all([caches.open(name), caches.open(OUTGOING_CACHE)]);
  const copies = (await current.keys()).map(async (request) => {
    const response = await current.match(request);
    if (response) await outgoing.put(request, response);
  });
  await Promise.all(copies);
}
