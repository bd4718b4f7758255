import type { Move } from './board';
import { canFuse } from './fusion';
import type { Game } from './game';
import type { Mode } from './mode';
import { firesOnSwap, type TileKind } from './tile';
import { movesOn, previewSwap } from './turn';

/** Roughly the points that a special brings when it goes off. */
const PROMISE: Partial<Record<TileKind, number>> = { flame: 60, star: 90, hypercube: 150 };
/** Enough that a step towards a goal beats a larger match that does nothing for it. */
const POINTS_PER_GOAL = 3000;

function visibleWorth(game: Game, move: Move): number {
  const { points, made, tiles } = previewSwap(game, move);
  // Only some laws allow it, and it is what a player keeps two specials for.
  if (game.laws && canFuse(game.board, move, game.laws)) return points;
  // Hypercubes and Rainbows are the way out of a dead board, so they are spent last.
  if (firesOnSwap(game.board[move.from]) || firesOnSwap(game.board[move.to]))
    return -2 / points - 1;
  if (tiles.some(firesOnSwap)) return -2 / points;
  return made.reduce((sum, { face }) => sum + (PROMISE[face.kind] ?? 0), points);
}

/** A good move by what is on the board. It reads no stream, so it cannot know the refills. */
export function suggestMove(mode: Mode, game: Game): Move | null {
  let best: Move | null = null;
  let bestWorth = -Infinity;
  for (const move of movesOn(mode, game)) {
    const worth = visibleWorth(game, move) + POINTS_PER_GOAL * (mode.progressBy?.(game, move) ?? 0);
    // A tie goes to the move lower down, which stirs more of the board.
    if (worth >= bestWorth) [best, bestWorth] = [move, worth];
  }
  return best;
}
