/** Keeps the screen up to date with what other tabs store, even one in a window beside this. */
import { onMount } from 'svelte';
import { PROFILE_KEYS } from './format';
import type { Store } from './store';

const readers = new Set<() => void>();

/** For a component that reads storage for itself, and has to do so again. Call it as that starts. */
export function onNewsFromOtherTabs(readAgain: () => void): void {
  onMount(() => {
    readers.add(readAgain);
    return () => readers.delete(readAgain);
  });
}

/** Call it once, for the page. Returns a stop. */
export function followOtherTabs(store: Store): () => void {
  const channel = new BroadcastChannel('gemmatch:stored');

  let wasWriting = false;
  const telling = store.writer.subscribe((writer) => {
    if (wasWriting && writer.matches('idle')) channel.postMessage(null);
    wasWriting = writer.matches('writing');
  });

  async function catchUp(): Promise<void> {
    if (document.hidden) return;
    await store.read([...PROFILE_KEYS, 'settings', 'challenge', 'expedition']);
    for (const readAgain of readers) readAgain();
  }
  channel.onmessage = catchUp;
  document.addEventListener('visibilitychange', catchUp);

  return () => {
    document.removeEventListener('visibilitychange', catchUp);
    telling.unsubscribe();
    channel.close();
  };
}
