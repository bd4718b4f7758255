/** How far a swap's first step takes a level. The hint and the greedy bot go by it. */
import type { Move } from '../board';
import type { Game } from '../game';
import { previewSwap } from '../turn';
import { gainOf } from './goals';
import type { LevelState } from './level';

export function progressBy(game: Game<LevelState>, move: Move): number {
  const cleared = previewSwap(game, move);
  return game.state.goals.reduce((sum, goal) => sum + gainOf(goal, cleared).amount / goal.count, 0);
}
