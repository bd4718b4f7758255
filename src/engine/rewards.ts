import { CELLS } from './board';
import { draftOf, type Game } from './game';
import { USUAL_LAWS } from './laws';
import { openDice, pick } from './random';
import type { Step } from './step';
import { isHole } from './terrain';
import { createTile, type Face } from './tile';

export type RewardKind = 'multiplier' | 'wildcard' | 'rainbow';

const REWARDS: readonly RewardKind[] = ['multiplier', 'wildcard', 'rainbow'];

export function rewardFor(chain: number, { firstReward } = USUAL_LAWS): RewardKind | null {
  return chain < firstReward ? null : REWARDS[Math.min(chain - firstReward, REWARDS.length - 1)];
}

/** Puts the chain's reward tile, if it earns one, in an empty cell. With none, it is skipped. */
export function reward<State>(game: Game<State>): Step<State> {
  const { chain, streams, nextTileId, laws = USUAL_LAWS } = game;
  const kind = rewardFor(chain, laws);
  if (kind === null || laws.noRefill) return { game, events: [] };
  const empty = CELLS.filter((cell) => game.board[cell] === null && !isHole(game.terrain, cell));
  if (empty.length === 0) return { game, events: [] };

  const dice = openDice(streams.rewards);
  const cell = pick(dice, empty);
  const face: Face =
    kind === 'multiplier' ? { kind, colour: pick(dice, laws.colours) } : { kind, colour: null };
  const tile = createTile(nextTileId, face);
  const next = draftOf(game);
  next.board = game.board.with(cell, tile);
  next.nextTileId++;
  next.streams = { ...streams, rewards: dice.stream() };
  return { game: next, events: [{ type: 'rewarded', cell, tile, chain }] };
}
