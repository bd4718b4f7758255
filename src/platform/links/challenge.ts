import type { Game } from '../../engine/game';
import { verifySharedGame } from './open';

export interface Challenge {
  /** The sender's score after each move. */
  readonly rival?: readonly number[];
  readonly moveLimit?: number;
}

/**
 * What a game that answers a link is played against. If the sender chose when to stop, only the
 * same number of moves makes a fair race.
 */
export async function challengeFor(game: Game, query: string): Promise<Challenge> {
  const shared = await verifySharedGame(query);
  if (shared.type !== 'board') return {};
  const { scores: rival, outcome } = shared;
  const stoppedByChoice = outcome === null || outcome === 'finished';
  // A save from before there were limits may be beyond this one, and must keep all its moves.
  const isWithin =
    game.moves < rival.length || (game.moves === rival.length && game.outcome === 'movesSpent');
  return stoppedByChoice && isWithin ? { rival, moveLimit: rival.length } : { rival };
}
