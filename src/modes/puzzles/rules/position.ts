/** A puzzle: a position that is never refilled, and the moves in which to empty it. */
import { CELLS, SIZE, type Board, type Cell } from '../../../engine/board';
import { InputError } from '../../../engine/input-error';
import { USUAL_LAWS, type Laws } from '../../../engine/laws';
import { parseBoard } from '../../../engine/notation';

export interface Puzzle {
  /** In the usual notation, with a dot for an empty cell. */
  readonly board: string;
  readonly moves: number;
}

export interface PuzzleState {
  /** As its address names it: `number=7`, `date=2026-12-25` or `board=…`. */
  readonly name: string;
  readonly moveLimit: number;
}

export const PUZZLE_LAWS: Laws = { ...USUAL_LAWS, noRefill: true };

export const isEmptied = (board: Board): boolean => board.every((tile) => tile === null);

/** The cells whose tile has a gap under it. */
export const floatingIn = (board: Board): Cell[] =>
  CELLS.filter((cell) => board[cell] !== null && board[cell + SIZE] === null);

/** Reads a board with gaps. Every tile must rest on another or on the floor. */
export function parsePuzzleBoard(text: string): Board {
  const board = parseBoard(text, true);
  const floating = floatingIn(board).at(0);
  if (floating === undefined) return board;
  throw new InputError({ type: 'unsupportedTile', cell: floating });
}

/**
 * The notation for a drawing of only the rows and columns that are in use, with spaces between its
 * cells. It is set on the floor, in the middle.
 */
export function drawnBoard(drawing: string): string {
  const rows = drawing
    .trim()
    .split(/[\n/]/)
    .map((row) => row.trim().split(/ +/));
  const spare = Math.max(0, SIZE - rows[0].length);
  const [left, right] = [Math.floor(spare / 2), Math.ceil(spare / 2)].map((gap) => '.'.repeat(gap));
  const sky = Array.from({ length: SIZE - rows.length }, () => '.'.repeat(SIZE));
  return [...sky, ...rows.map((cells) => left + cells.join('') + right)].join('/');
}
