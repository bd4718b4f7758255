import { CELLS, columnOf, rowOf, ROWS, type Board, type Cell } from '../../src/engine/board';
import { planClear } from '../../src/engine/clear';
import type { SwapCommand } from '../../src/engine/commands';
import { newGame } from '../../src/engine/deal';
import type { ClearedEvent } from '../../src/engine/events';
import type { Game } from '../../src/engine/game';
import type { Mode } from '../../src/engine/mode';
import { parseCell, parseMove, parsePosition, printCell } from '../../src/engine/notation';
import { printTile } from '../../src/engine/notation';
import { playCommand } from '../../src/engine/play';
import type { Step } from '../../src/engine/step';
import { movesOn, previewSwap } from '../../src/engine/turn';
import { practice } from '../../src/modes/arcade/rules/practice';

/** It has no run and no move, and holds no red or blue, so those are free for drawing with. */
const backdrop = (cell: Cell) => 'OYGCP'[(2 * rowOf(cell) + columnOf(cell)) % 5];

/**
 * A board from a picture of part of it, whose top left lies on `corner`. A dot, like all that is
 * outside the picture, shows the backdrop. An underscore is an empty cell.
 */
export function draw(picture: string, corner = 'a8'): Board {
  const rows = picture
    .trim()
    .split(/[\n/]/)
    .map((row) => row.match(/\S[fsx]?/g) ?? []);
  const origin = parseCell(corner);
  const drawn = (cell: Cell) =>
    rows[rowOf(cell) - rowOf(origin)]?.[columnOf(cell) - columnOf(origin)] ?? '.';
  const tileOn = (cell: Cell) => ('._'.includes(drawn(cell)) ? backdrop(cell) : drawn(cell));
  const full = parsePosition(ROWS.map((row) => row.map(tileOn).join(' ')).join('/'));
  return CELLS.map((cell) => (drawn(cell) === '_' ? null : full[cell]));
}

export const DEAD_BOARD = draw('.');

export const gameOn = (board: Board, seed = '') => newGame('practice', seed, null, board);

export const swap = (move: string, spent?: number): SwapCommand => ({
  type: 'swap',
  move: parseMove(move),
  ...(spent === undefined ? {} : { spent }),
});

export const firstStep = (board: Board, move: string) =>
  previewSwap(gameOn(board), parseMove(move));

/** The clear of a board as it stands in mid-cascade. */
export const laterStep = (board: Board, chain = 2) => planClear(board, null, chain);

export const play = (board: Board, move: string, seed = '') =>
  playCommand(practice, gameOn(board, seed), swap(move));

/** In reading order. */
export const named = (cells: readonly Cell[]) =>
  cells
    .toSorted((a, b) => a - b)
    .map(printCell)
    .join(' ');

export const madeBy = ({ made }: ClearedEvent) =>
  Object.fromEntries(made.map(({ cell, face }) => [printCell(cell), printTile(face)]));

export const cellsHolding = (board: Board, letter: string) =>
  CELLS.filter((cell) => printTile(board[cell]).startsWith(letter));

/** Plays the first legal move, up to `count` times, and returns each move's result. */
export function playOn<State>(mode: Mode<State>, start: Game<State>, count: number) {
  const moves: Step<State>[] = [];
  for (let game = start; moves.length < count && game.outcome === null;) {
    moves.push(playCommand(mode, game, { type: 'swap', move: movesOn(mode, game)[0] }));
    game = moves[moves.length - 1].game;
  }
  return moves;
}

export const seeds = (count: number) => Array.from({ length: count }, (_, index) => `s${index}`);
