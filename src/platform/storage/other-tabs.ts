/** Keeps the screen up to date with what other tabs store, even one in a window beside this. */
import { onMount } from 'svelte';
import { PROFILE_KEYS } from './format';
import { allSlots } from './slots';
import type { Store } from './store';

const readers = new Set<() => void>();

/** Lets a component that reads storage for itself read it again. Call it as the component starts. */
export function onOtherTabSaved(readAgain: () => void): void {
  onMount(() => {
    readers.add(readAgain);
    return () => readers.delete(readAgain);
  });
}

/** Call it once, for the page. Returns a function that stops it. */
export function followOtherTabs(store: Store): () => void {
  const channel = new BroadcastChannel('gemmatch:stored');

  let wasWriting = false;
  const announcing = store.writer.subscribe((writer) => {
    if (wasWriting && writer.hasTag('idle')) channel.postMessage(null);
    wasWriting = writer.hasTag('busy');
  });

  async function catchUp(): Promise<void> {
    if (document.hidden) return;
    await store.read([...PROFILE_KEYS, 'settings', 'drafts', ...allSlots()]);
    for (const readAgain of readers) readAgain();
  }
  channel.onmessage = catchUp;
  document.addEventListener('visibilitychange', catchUp);

  return () => {
    document.removeEventListener('visibilitychange', catchUp);
    announcing.unsubscribe();
    channel.close();
  };
}
