import type { GameHistory } from '../../engine/journal';
import type { Mode } from '../../engine/mode';
import { withMoveLimit } from '../../engine/move-limit';
import { loadRules } from '../modes';
import { challengeFor, type Challenge } from './challenge';

async function challengeIn({ game, origin }: GameHistory): Promise<Challenge> {
  if (origin.challenge === undefined) return {};
  return challengeFor(game, origin.challenge);
}

/** A game's mode, as any challenge that it answers has changed it. Rejects with a DownloadError. */
export async function rulesOf(
  history: GameHistory,
): Promise<{ mode: Mode } & Pick<Challenge, 'rival'>> {
  const { rival, moveLimit } = await challengeIn(history);
  return { mode: withMoveLimit(await loadRules(history.game.mode), moveLimit), rival };
}
