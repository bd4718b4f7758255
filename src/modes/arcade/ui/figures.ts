/** The figures that stand beside the score. */
import { levelOf } from '../../../engine/score';
import { brief, URGENT_MOVES, type Figure } from '../../../kit/play/header-figures';
import type { Session } from '../../../kit/session/session.svelte';
import { formatNumber } from '../../../platform/language/format';
import { bestScore, type Profile } from '../../../platform/profile/profile';

export function shownLevel(score: number): string {
  const level = levelOf(score);
  return level < 1e5 ? String(level) : brief(level);
}

/** The player's best, or the count of moves where no score is kept. */
export function bestOf({ game, definition }: Session, profile: Profile): Figure {
  if (!definition.isSaved) return { label: 'Moves', value: formatNumber(game.moves) };
  return { label: 'Best', value: formatNumber(bestScore(profile, game.mode)) };
}

/** A challenge may have a limit in any mode. */
export function movesLeftOf({ mode, game }: Session): Figure | undefined {
  const moves = mode.movesLeft?.(game);
  if (moves === undefined) return undefined;
  return { label: 'Moves left', value: String(moves), urgent: moves <= URGENT_MOVES };
}

export const bestComboOf = ({ game }: Session): Figure => ({
  label: 'Best combo',
  value: String(game.bestChain),
});
