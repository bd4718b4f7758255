import { download } from '../download';
import { withMoveLimit } from '../../engine/move-limit';
import { MODES } from '../modes';
import type { GameHistory } from '../../engine/journal';
import type { Mode } from '../../engine/mode';
import type { Challenge } from './challenge';

async function challengeIn({ game, origin }: GameHistory): Promise<Challenge> {
  if (origin.challenge === undefined) return {};
  const { challengeFor } = await download(import('./challenge'));
  return challengeFor(game, origin.challenge);
}

/** A game's mode, as any challenge that it answers has changed it. Rejects with a DownloadError. */
export async function rulesOf(
  history: GameHistory,
): Promise<{ mode: Mode } & Pick<Challenge, 'rival'>> {
  const { rival, moveLimit } = await challengeIn(history);
  return { mode: withMoveLimit(await MODES[history.game.mode].load(), moveLimit), rival };
}
