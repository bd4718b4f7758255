import type { GameHistory } from '../../engine/journal';
import type { Mode } from '../../engine/mode';
import { withMoveLimit } from '../../engine/move-limit';
import { loadRules } from '../modes';
import { moveLimitOf } from './challenge';

/** A game's mode, as any challenge that it answers has changed it. Rejects with a DownloadError. */
export async function rulesOf(history: GameHistory): Promise<Mode> {
  const moveLimit = await moveLimitOf(history);
  return withMoveLimit(await loadRules(history.game.mode), moveLimit);
}
