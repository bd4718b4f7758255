/** Joins the language chart to the address, the settings and the offline copy. */
import { ENGLISH } from '../platform/language/languages';
import { languageActor, languageOf } from '../platform/language/loader';
import { keepLanguageOffline } from '../platform/offline/updates.svelte';
import type { Settings } from '../platform/profile/settings';
import type { Store } from '../platform/storage/store';

/** The address's language was for this visit only, and the player has now picked one. */
function dropLanguageFromAddress(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has('lang')) return;
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
}

/** Returns a function that stops it. */
export function followLanguage(store: Store): () => void {
  let forVisit = new URLSearchParams(location.search).get('lang');
  let followed: Settings | undefined;

  function follow(): void {
    const { settings } = store.getSnapshot();
    // The store also changes with every move.
    if (settings === followed) return;
    followed = settings;
    const { language } = settings;
    const stored = languageOf(language ?? ENGLISH.code);
    languageActor.send({ type: 'WANT', code: (forVisit ? languageOf(forVisit) : stored).code });
    // Settings that could not be read have no language, which is not a choice of English.
    if (language) keepLanguageOffline(stored.code);
  }
  const following = store.subscribe(follow);
  follow();

  const choosing = languageActor.on('chosen', ({ code }) => {
    forVisit = null;
    dropLanguageFromAddress();
    store.changeSettings({ language: code });
  });

  const retry = (): void => languageActor.send({ type: 'RETRY' });
  addEventListener('online', retry);

  return () => {
    following.unsubscribe();
    choosing.unsubscribe();
    removeEventListener('online', retry);
  };
}
