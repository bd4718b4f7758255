/** Joins the language chart to the address, the settings and the offline copy. */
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
  let forVisit = new URLSearchParams(location.search).get('lang') ?? '';
  let followed: Settings | undefined;

  function follow(): void {
    const { settings, fault } = store.getSnapshot();
    // The store also changes with every move.
    if (settings === followed) return;
    followed = settings;
    const { language = '' } = settings;
    const stored = languageOf(language);
    languageActor.send({ type: 'WANT', code: languageOf(forVisit, language).code });
    // Settings that could not be read may hold a choice, and the offline copy must not lose it.
    if (language || fault !== 'unavailable') keepLanguageOffline(stored.code);
  }
  const following = store.subscribe(follow);
  follow();

  const choosing = languageActor.on('chosen', ({ code }) => {
    forVisit = '';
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
