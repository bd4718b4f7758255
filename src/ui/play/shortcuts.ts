import { parseCell } from '../../rules/notation';
import { announce } from '../parts/announcer.svelte';
import type { Session } from '../session/session.svelte';

export interface Shortcut {
  /** As `KeyboardEvent.key` gives it, in lower case. */
  readonly key: string;
  readonly label: string;
  run(): void;
}

type Readouts = typeof import('../board/readouts');

function cursor(): number {
  const cell = document.querySelector<HTMLElement>('[data-state] [data-cell][tabindex="0"]');
  return parseCell(cell?.dataset.cell ?? 'a8');
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-state] [data-cell][tabindex="0"]')?.focus();
}

function readOut(words: (readouts: Readouts) => string): () => void {
  return () => import('../board/readouts').then((readouts) => announce(words(readouts)));
}

export function askForHint(session: Session): void {
  session.showHint();
  const { hint } = session;
  if (hint) readOut((read) => `Hint: ${read.moveInWords(session.game, hint)}.`)();
}

/** The keys that work on any board. */
export function boardShortcuts(session: Session): Shortcut[] {
  const undoKeys = [
    { key: 'u', label: 'Undo', run: session.undo },
    { key: 'y', label: 'Redo', run: session.redo },
  ];
  return [
    { key: 'h', label: 'Hint', run: () => askForHint(session) },
    ...(session.entry.undo ? undoKeys : []),
    {
      key: 'r',
      label: 'Read the row',
      run: readOut((read) => read.rowInWords(session.game, cursor())),
    },
    {
      key: 'c',
      label: 'Read the column',
      run: readOut((read) => read.columnInWords(session.game, cursor())),
    },
    {
      key: 's',
      label: 'Read the special tiles',
      run: readOut((read) => read.specialsInWords(session.game)),
    },
    {
      key: 'm',
      label: 'Read the legal moves',
      run: readOut((read) => read.movesInWords(session.mode, session.game)),
    },
  ];
}
