import { parseCell } from '../../engine/notation';
import { joinSentences } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import { columnInWords, moveInWords, movesInWords, nameAt, rowInWords } from '../board/readouts';
import { specialsInWords } from '../board/readouts';
import { announce } from '../parts/announcer.svelte';
import type { Session } from '../session/session.svelte';

export interface Shortcut {
  /** As `shortcutKeyOf` gives it. */
  readonly key: string;
  /** Finished words, so build a list of shortcuts in `$derived`, to follow the language. */
  readonly label: string;
  run(): void;
}

const cursorCell = (): HTMLElement | null =>
  document.querySelector('[data-state] [data-cell][tabindex="0"]');

const cursor = (): number => parseCell(cursorCell()?.dataset.cell ?? 'a8');

export const focusBoard = (): void => cursorCell()?.focus();

/** A key that reads something aloud. `label` is whole, as in "Read the row". */
export const reader = (key: string, label: string, words: () => string): Shortcut => ({
  key,
  label,
  run: () => announce(words()),
});

export function askForHint(session: Session): void {
  session.send({ type: 'HINT' });
  const { hint } = session;
  if (hint) announce(joinSentences([t('Hint:'), moveInWords(session.game, hint)]));
}

/** A mode may have more to say of a cell than what tile it holds. */
export const lineReaders = (session: Session, cellInWords = nameAt): Shortcut[] => [
  reader('r', t('Read the row'), () => rowInWords(session.game, cursor(), cellInWords)),
  reader('c', t('Read the column'), () => columnInWords(session.game, cursor(), cellInWords)),
];

/** The keys that work on any board. */
export function boardShortcuts(session: Session): Shortcut[] {
  const undoKeys = [
    { key: 'u', label: t('Undo'), run: () => session.send({ type: 'UNDO' }) },
    { key: 'y', label: t('Redo'), run: () => session.send({ type: 'REDO' }) },
  ];
  return [
    { key: 'h', label: t('Hint'), run: () => askForHint(session) },
    ...(session.definition.canUndo ? undoKeys : []),
    ...lineReaders(session),
    reader('s', t('Read the special gems'), () => specialsInWords(session.game)),
    reader('m', t('Read the possible swaps'), () => movesInWords(session.mode, session.game)),
  ];
}
