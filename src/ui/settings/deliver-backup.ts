import { localDay } from '../../rules/calendar';
import { exportBackup } from '../../storage/backup';
import type { Vault } from '../../storage/contract';
import { deliverFile, type FileDelivery } from '../share/deliver-file';

export async function deliverBackup(vault: Vault): Promise<FileDelivery> {
  const now = new Date();
  const name = `gemmatch-backup-${localDay(now)}.json`;
  const text = await exportBackup(vault, now);
  return deliverFile(new File([text], name, { type: 'application/json' }));
}

export function describeExport(delivery: FileDelivery): string {
  switch (delivery.type) {
    case 'downloaded':
    case 'shared':
      return `Exported as ${delivery.name}.`;
    case 'unsure':
      return `The backup could not be shared, so it went as a download. Check that you have ${delivery.name}.`;
    case 'needsPress':
      return 'The backup is ready to save.';
    case 'cancelled':
      return '';
  }
}
