import { localDay } from '../../rules/calendar';
import { exportBackup, type Gap } from '../../storage/backup';
import type { Vault } from '../../storage/vault';
import { describeGap } from '../notices/wording';
import { deliverFile, type FileDelivery } from '../share/deliver-file';

export type BackupDelivery = FileDelivery & { readonly gaps?: readonly Gap[] };

async function withGaps(delivering: Promise<FileDelivery>, gaps: Gap[]): Promise<BackupDelivery> {
  const delivery = await delivering;
  if (delivery.type !== 'needsPress') return { ...delivery, gaps };
  return { ...delivery, gaps, finish: () => withGaps(delivery.finish(), gaps) };
}

export async function deliverBackup(vault: Vault): Promise<BackupDelivery> {
  const now = new Date();
  const { text, gaps } = await exportBackup(vault, now);
  // The name outlasts the message, and keeps the file from being taken for a whole one.
  const name = `gemmatch-backup-${localDay(now)}${gaps.length > 0 ? '-incomplete' : ''}.json`;
  return withGaps(deliverFile(new File([text], name, { type: 'application/json' })), gaps);
}

export function describeExport(delivery: BackupDelivery): string {
  const outcome = describeDelivery(delivery);
  return outcome && [outcome, ...(delivery.gaps ?? []).map(describeGap)].join(' ');
}

function describeDelivery(delivery: FileDelivery): string {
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
