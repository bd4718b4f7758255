import { LANGUAGE_CACHE } from '../../platform/offline/worker/kept-language';
import { announceErased } from '../../platform/storage/erased';
import type { Store } from '../../platform/storage/store';

/** Other sites may share the origin, so only the game's own keys go. */
function removeOwnKeys(storage: Storage): void {
  const keys = Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '');
  for (const key of keys) if (key.startsWith('gemmatch')) storage.removeItem(key);
}

async function forgetLanguage(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(LANGUAGE_CACHE)) await caches.delete(name);
  }
}

/** Leaves only the game's own files. If the database refuses, it rejects with nothing changed. */
export async function eraseProgress(store: Store): Promise<void> {
  await store.erase();
  // A browser may forbid any of these, and then nothing was kept there.
  await Promise.allSettled(
    [() => removeOwnKeys(localStorage), () => removeOwnKeys(sessionStorage), forgetLanguage].map(
      async (remove) => remove(),
    ),
  );
  announceErased();
}
