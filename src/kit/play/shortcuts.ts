import { parseCell } from '../../engine/notation';
import { columnInWords, moveInWords, movesInWords, rowInWords } from '../board/readouts';
import { specialsInWords } from '../board/readouts';
import { announce } from '../parts/announcer.svelte';
import type { Session } from '../session/session.svelte';

export interface Shortcut {
  /** As `shortcutKeyOf` gives it. */
  readonly key: string;
  readonly label: string;
  run(): void;
}

export function cursor(): number {
  const cell = document.querySelector<HTMLElement>('[data-state] [data-cell][tabindex="0"]');
  return parseCell(cell?.dataset.cell ?? 'a8');
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-state] [data-cell][tabindex="0"]')?.focus();
}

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

/** The keys that work on any board. */
export function boardShortcuts(session: Session): Shortcut[] {
  const undoKeys = [
    { key: 'u', label: 'Undo', run: () => session.send({ type: 'UNDO' }) },
    { key: 'y', label: 'Redo', run: () => session.send({ type: 'REDO' }) },
  ];
  return [
    { key: 'h', label: 'Hint', run: () => askForHint(session) },
    ...(session.definition.canUndo ? undoKeys : []),
    reader('r', 'the row', () => rowInWords(session.game, cursor())),
    reader('c', 'the column', () => columnInWords(session.game, cursor())),
    reader('s', 'the special tiles', () => specialsInWords(session.game)),
    reader('m', 'the legal moves', () => movesInWords(session.mode, session.game)),
  ];
}
