import { installation } from './install.svelte';

/** Not among the settings, which a backup carries to browsers that have not been asked. */
const ASKED = 'gemmatch:asked-to-persist';

/** Whether the browser has promised not to clear the saves when it runs short of room. */
export async function isStoragePersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Browsers that refuse a tab often agree once the game is installed, so that is a new occasion. */
function isFirstAsking(): boolean {
  const occasion = installation.done ? 'installed' : 'tab';
  try {
    const asked = localStorage.getItem(ASKED);
    if (asked === occasion || asked === 'installed') return false;
    localStorage.setItem(ASKED, occasion);
  } catch {
    // With nowhere to note it, each visit asks.
  }
  return true;
}

/** Asks only once, since Firefox puts the question to the player. That can go unanswered for good. */
export async function askForPersistentStorage(): Promise<boolean> {
  if (await isStoragePersistent()) return true;
  if (!isFirstAsking()) return false;
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
