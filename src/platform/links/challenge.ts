import type { GameHistory } from '../../engine/journal';
import { verifySharedGame } from './open';

/** If a challenge's sender chose when to stop, only the same number of moves makes a fair race. */
export async function moveLimitOf({ game, origin }: GameHistory): Promise<number | undefined> {
  if (origin.challenge === undefined) return undefined;
  const shared = await verifySharedGame(origin.challenge);
  if (shared.type !== 'board') return undefined;
  const { length } = shared.scores;
  const stoppedByChoice = shared.outcome === null || shared.outcome === 'finished';
  // A save from before there were limits may be beyond this one, and must keep all its moves.
  const isWithin = game.moves < length || (game.moves === length && game.outcome === 'movesSpent');
  return stoppedByChoice && isWithin ? length : undefined;
}
