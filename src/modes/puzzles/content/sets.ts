/** The numbered puzzles. Links and saves know them by number, so new ones go at the end. */
import { InputError } from '../../../engine/input-error';
import type { Message } from '../../../engine/message';
import { drawnBoard, type Puzzle } from '../rules/position';
import { BRIGHT_SPARKS } from './bright-sparks';
import { CROWN_JEWELS } from './crown-jewels';
import { FIRST_STEPS } from './first-steps';
import { HALL_OF_MIRRORS } from './hall-of-mirrors';
import { LITTLE_PICTURES } from './little-pictures';

export type NumberedPuzzle = Puzzle & { readonly number: number; readonly name: Message };

export interface PuzzleSet {
  readonly name: Message;
  readonly summary: Message;
  readonly puzzles: readonly NumberedPuzzle[];
}

const DRAWN_SETS = [FIRST_STEPS, BRIGHT_SPARKS, LITTLE_PICTURES, HALL_OF_MIRRORS, CROWN_JEWELS];
const DRAWN_PUZZLES = DRAWN_SETS.flatMap((set) => set.puzzles);

export const PUZZLE_SETS: readonly PuzzleSet[] = DRAWN_SETS.map((set) => ({
  ...set,
  puzzles: set.puzzles.map((drawn) => ({
    number: DRAWN_PUZZLES.indexOf(drawn) + 1,
    name: drawn.name,
    board: drawnBoard(drawn.drawing),
    moves: drawn.moves,
  })),
}));

export const PUZZLES: readonly NumberedPuzzle[] = PUZZLE_SETS.flatMap((set) => set.puzzles);

/** Throws InputError unless the text is a puzzle's number. */
export function puzzleNumbered(text: string): NumberedPuzzle {
  const puzzle = /^\s*\d+\s*$/.test(text) ? PUZZLES[Number(text) - 1] : undefined;
  if (puzzle) return puzzle;
  throw new InputError({ type: 'noSuchPuzzle', text, last: PUZZLES.length });
}
