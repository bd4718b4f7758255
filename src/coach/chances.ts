/** Recognises an opportunity that stays on the board from one move to the next. */
import type { Board, Move } from '../engine/board';
import type { Game } from '../engine/game';
import { firesOnSwap, type Tile } from '../engine/tile';
import { previewSwap } from '../engine/turn';

/** The tiles that make a move possible: the special that it fires, or else those that it lines up. */
export function chanceOf(game: Game, move: Move): Tile[] {
  const swapped = [move.from, move.to].map((cell) => game.board[cell]);
  const { cells, tiles, matches } = previewSwap(game, move);
  if (matches.length === 0)
    return tiles.filter((tile) => swapped.includes(tile) && firesOnSwap(tile));
  const linedUp = matches.flatMap(({ runs }) => runs).flatMap((run) => run.cells);
  return tiles.filter((_, index) => linedUp.includes(cells[index]));
}

/** Two tiles in common are one run, even if it has fallen or another gem would complete it. */
export function isSameChance(one: readonly Tile[], other: Board): boolean {
  const shared = one.filter((tile) => other.some((each) => each?.id === tile.id));
  return shared.length >= 2 || shared.some(firesOnSwap);
}
