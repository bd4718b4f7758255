/** The one way to export a backup, for Settings and the notices alike. */
import { localDay } from '../../engine/calendar';
import { msg } from '../../engine/message';
import { joinSentences } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import { exportBackup, type Gap } from '../../platform/storage/backup';
import type { Store } from '../../platform/storage/store';
import { describeGap } from '../../platform/words/storage';
import { deliverFile, type FileDelivery } from './deliver-file';

export type ExportOutcome =
  | (FileDelivery & { readonly gaps: readonly Gap[] })
  | { readonly type: 'failed'; readonly error: unknown };

export interface Exporter {
  /** What came of the last press. Null before it, and while it is under way. */
  readonly outcome: ExportOutcome | null;
  /** Call it straight from a press. It never rejects, and is true if a file has gone out. */
  run(): Promise<boolean>;
  clear(): void;
}

export const NOT_EXPORTED = msg('No backup was made.');

async function deliverBackup(store: Store, last: ExportOutcome | null): Promise<ExportOutcome> {
  if (last?.type === 'needsPress') return { ...(await last.finish()), gaps: last.gaps };
  const now = new Date();
  const { text, gaps } = await exportBackup(store, now);
  // The name outlasts the message, and keeps the file from being taken for a whole one.
  const name = `gemmatch-backup-${localDay(now)}${gaps.length > 0 ? '-incomplete' : ''}.json`;
  return { ...(await deliverFile(new File([text], name, { type: 'application/json' }))), gaps };
}

/** Call it as a component starts. */
export function createExporter(store: Store): Exporter {
  let outcome = $state.raw<ExportOutcome | null>(null);

  // A file that is waiting for its press is out of date once anything else is stored.
  $effect(
    () =>
      store.subscribe(() => {
        if (outcome?.type === 'needsPress') outcome = null;
      }).unsubscribe,
  );

  return {
    get outcome() {
      return outcome;
    },
    async run() {
      const delivering = deliverBackup(store, outcome);
      outcome = null;
      outcome = await delivering.catch((error) => ({ type: 'failed', error }) as const);
      return 'name' in outcome;
    },
    clear: () => (outcome = null),
  };
}

/** Whether there is more to say than a download or a share sheet shows for itself. */
export const needsAttention = (outcome: ExportOutcome): boolean =>
  outcome.type === 'failed' ||
  outcome.type === 'unsure' ||
  (outcome.type !== 'cancelled' && outcome.gaps.length > 0);

export function describeExport(delivery: Exclude<ExportOutcome, { type: 'failed' }>): string {
  const words = describeDelivery(delivery);
  return words && joinSentences([words, ...delivery.gaps.map(describeGap)]);
}

function describeDelivery(delivery: FileDelivery): string {
  switch (delivery.type) {
    case 'downloaded':
    case 'shared':
      return t('Exported as {file}.', { file: delivery.name });
    case 'unsure':
      return t(
        'The backup could not be shared, so it was downloaded instead. Check that you have {file}.',
        { file: delivery.name },
      );
    case 'needsPress':
      return t('The backup is ready to save.');
    case 'cancelled':
      return '';
  }
}
