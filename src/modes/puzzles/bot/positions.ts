/** A puzzle as a graph of positions. Every move in it is played by the real rules. */
import { CELL_COUNT, SIZE, type Board, type Move } from '../../../engine/board';
import type { Game } from '../../../engine/game';
import { playCommand } from '../../../engine/play';
import {
  COLOURLESS_KINDS,
  COLOURS,
  GEM_KINDS,
  OBSTACLE_KINDS,
  type Tile,
} from '../../../engine/tile';
import { movesOn } from '../../../engine/turn';
import { puzzle, seedOfPuzzle } from '../rules/mode';
import type { Puzzle, PuzzleState } from '../rules/position';

export type Position = Game<PuzzleState>;

export const startOf = (asked: Puzzle): Position => puzzle.start(seedOfPuzzle(asked));

export const after = (position: Position, move: Move): Position =>
  playCommand(puzzle, position, { type: 'swap', move }).game;

/**
 * Each legal pair once. Which tile is moved would decide where a special is born only if one match
 * held both cells. Both tiles would then fit its colour, even with a Wildcard, and so the board
 * would have held a run before the swap.
 */
export const swapsIn = (position: Position): Move[] =>
  position.outcome === null ? movesOn(puzzle, position) : [];

const KINDS = [...GEM_KINDS, ...COLOURLESS_KINDS, ...OBSTACLE_KINDS];

const codeOf = ({ kind, colour }: Tile): number =>
  1 + KINDS.indexOf(kind) * COLOURS.length + (colour ?? 0);

/** The same for boards that look the same, like `printBoard`, but many times quicker to make. */
export function keyOf(board: Board): string {
  const codes: number[] = [];
  for (let foot = CELL_COUNT - SIZE; foot < CELL_COUNT; foot++) {
    for (let cell = foot; cell >= 0; cell -= SIZE) {
      const tile = board[cell];
      if (tile === null) break;
      codes.push(codeOf(tile));
    }
    codes.push(0);
  }
  return String.fromCharCode(...codes);
}
