/** Keeps an export within the size that an import takes. */
import { LARGEST_BACKUP, LARGEST_IN_WORDS, printJson } from './backup-text';
import type { RecordName } from './format';

/** Something that a backup can do without: no game, score or record depends on it. */
export interface Sparable {
  readonly record: RecordName | 'unread';
  readonly content: unknown;
  /** Takes it out of the backup. */
  drop(): void;
}

/** Prints the backup, less as few of those parts as will make it fit: the largest go first. */
export function printToFit(
  backup: object,
  parts: readonly Sparable[],
): { text: string; dropped: Set<Sparable['record']> } {
  const dropped = new Set<Sparable['record']>();
  // The text is ASCII, so its length is the file's size.
  let text = printJson(backup);
  if (text.length <= LARGEST_BACKUP) return { text, dropped };

  const sized = parts.map((part) => ({ ...part, size: printJson(part.content).length }));
  for (const { record, drop } of sized.sort((a, b) => b.size - a.size)) {
    drop();
    dropped.add(record);
    text = printJson(backup);
    if (text.length <= LARGEST_BACKUP) return { text, dropped };
  }
  throw new Error(`The saves do not fit in the ${LARGEST_IN_WORDS} that a backup can hold.`);
}
