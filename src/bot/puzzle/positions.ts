/** A puzzle as a graph of positions. Every move in it is played by the real rules. */
import { puzzle, seedOfPuzzle } from '../../modes/puzzle';
import { CELL_COUNT, SIZE, type Board, type Move } from '../../rules/board';
import type { Game } from '../../rules/game';
import { playCommand } from '../../rules/play';
import type { Puzzle, PuzzleState } from '../../rules/puzzle/position';
import { COLOURS, KIND_NAMES, type Tile } from '../../rules/tile';
import { movesOn } from '../../rules/turn';

export type Position = Game<PuzzleState>;

export const startOf = (asked: Puzzle): Position => puzzle.start(seedOfPuzzle(asked));

export const after = (position: Position, move: Move): Position =>
  playCommand(puzzle, position, { type: 'swap', move }).game;

/**
 * Each legal swap, with the ways to make it that can differ. Which tile is moved decides where a
 * special is born if one match holds both cells, and only a Wildcard can match its partner.
 */
export function swapsIn(position: Position): Move[][] {
  const { board, outcome } = position;
  if (outcome !== null) return [];
  return movesOn(puzzle, position).map((move) => {
    const { from, to } = move;
    const isWild = board[from]?.kind === 'wildcard' || board[to]?.kind === 'wildcard';
    return isWild ? [move, { from: to, to: from }] : [move];
  });
}

const KINDS = Object.keys(KIND_NAMES);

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
