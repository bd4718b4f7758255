import { parseCell } from '../../engine/notation';
import { columnInWords, moveInWords, movesInWords, nameAt, rowInWords } from '../board/readouts';
import { specialsInWords } from '../board/readouts';
import { announce } from '../parts/announcer.svelte';
import type { Session } from '../session/session.svelte';

export interface Shortcut {
  /** As `shortcutKeyOf` gives it. */
  readonly key: string;
  readonly label: string;
  run(): void;
}

const cursorCell = (): HTMLElement | null =>
  document.querySelector('[data-state] [data-cell][tabindex="0"]');

const cursor = (): number => parseCell(cursorCell()?.dataset.cell ?? 'a8');

export const focusBoard = (): void => cursorCell()?.focus();

export const reader = (key: string, what: string, words: () => string): Shortcut => ({
  key,
  label: `Read ${what}`,
  run: () => announce(words()),
});

export function askForHint(session: Session): void {
  session.send({ type: 'HINT' });
  const { hint } = session;
  if (hint) announce(`Hint: ${moveInWords(session.game, hint)}.`);
}

/** A mode may have more to say of a cell than what tile it holds. */
export const lineReaders = (session: Session, cellInWords = nameAt): Shortcut[] => [
  reader('r', 'the row', () => rowInWords(session.game, cursor(), cellInWords)),
  reader('c', 'the column', () => columnInWords(session.game, cursor(), cellInWords)),
];

/** The keys that work on any board. */
export function boardShortcuts(session: Session): Shortcut[] {
  const undoKeys = [
    { key: 'u', label: 'Undo', run: () => session.send({ type: 'UNDO' }) },
    { key: 'y', label: 'Redo', run: () => session.send({ type: 'REDO' }) },
  ];
  return [
    { key: 'h', label: 'Hint', run: () => askForHint(session) },
    ...(session.definition.canUndo ? undoKeys : []),
    ...lineReaders(session),
    reader('s', 'the special tiles', () => specialsInWords(session.game)),
    reader('m', 'the legal moves', () => movesInWords(session.mode, session.game)),
  ];
}
