/** Whether the browser has promised not to clear the saves when it runs short of room. */
export async function isStoragePersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

export async function askForPersistentStorage(): Promise<boolean> {
  if (await isStoragePersistent()) return true;
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
