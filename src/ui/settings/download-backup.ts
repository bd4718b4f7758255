import { localDay } from '../../rules/calendar';
import { exportBackup } from '../../storage/backup';
import type { Vault } from '../../storage/contract';

/** Safari reads the file some time after the click. */
const LINK_LIFETIME = 60_000;

/** Returns the name of the file. */
export async function downloadBackup(vault: Vault): Promise<string> {
  const now = new Date();
  const file = new Blob([await exportBackup(vault, now)], { type: 'application/json' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `gemmatch-backup-${localDay(now)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFETIME);
  return link.download;
}
