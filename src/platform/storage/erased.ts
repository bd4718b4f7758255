/** What every open page does once the player has erased their progress, in it or in another tab. */
import type { Store } from './store';

const CHANNEL = 'gemmatch:erased';

/** A page holds the player's progress in many places, and only a reload is sure to drop it all. */
function reloadIntoSettings(): void {
  history.replaceState({ erased: true }, '', '#/settings');
  location.reload();
}

/** True once, after that reload. */
export function takeErasedNotice(): boolean {
  if (!history.state?.erased) return false;
  history.replaceState(null, '');
  return true;
}

/** Every page hears it, this one too. */
export function announceErased(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Otherwise a page that finds the database empty would put back what it holds. Returns a stop. */
export function restartWhenErased(store: Store): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = () => {
    store.writer.send({ type: 'CLOSE' });
    reloadIntoSettings();
  };
  return () => channel.close();
}
