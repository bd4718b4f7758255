/** The figures that stand beside the score. */
import { msg } from '../../../engine/message';
import { levelOf } from '../../../engine/score';
import { brief, URGENT_MOVES, type Figure } from '../../../kit/play/header-figures';
import type { Session } from '../../../kit/session/session.svelte';
import { formatNumber } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { bestScore, type Profile } from '../../../platform/profile/profile';

export function shownLevel(score: number): string {
  const level = levelOf(score);
  return level < 1e5 ? formatNumber(level) : brief(level);
}

/** The player's best, or the count of moves where no score is kept. */
export function bestOf({ game, definition }: Session, profile: Profile): Figure {
  if (!definition.isSaved) return { label: t('Moves'), value: formatNumber(game.moves) };
  return {
    label: t(msg('Best', 'the best score so far')),
    value: formatNumber(bestScore(profile, game.mode)),
  };
}

/** A challenge may have a limit in any mode. */
export function movesLeftOf({ mode, game }: Session): Figure | undefined {
  const moves = mode.movesLeft?.(game);
  if (moves === undefined) return undefined;
  return { label: t('Moves left'), value: formatNumber(moves), urgent: moves <= URGENT_MOVES };
}

export const bestComboOf = ({ game }: Session): Figure => ({
  label: t('Best combo'),
  value: formatNumber(game.bestChain),
});
