import { msg } from '../../engine/message';
import { formatNumber, numberFormat } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import type { Session } from '../session/session.svelte';

export interface Figure {
  readonly label: string;
  readonly value: string;
  /** A small line under it. A figure that has one is the game's goal, and stands out. */
  readonly note?: string;
  /** Set when little is left of it. */
  readonly urgent?: boolean;
}

export const URGENT_MOVES = 3;

/** A figure near the cap has sixteen digits, and only the score itself has room for them. */
export const brief = numberFormat({ notation: 'compact', maximumFractionDigits: 1 });

const shownRival = (score: number): string => (score < 1e9 ? formatNumber(score) : brief(score));

const PACE = msg('Pace: {score}', 'What a friend had scored after as many moves');

/** The score to beat, and the rival's score after as many moves, or their last if they stopped. */
export function rivalOf({ rival, game }: Session): Figure | undefined {
  if (!rival) return undefined;
  const pace = rival.scores[Math.min(game.moves, rival.scores.length) - 1] ?? 0;
  return {
    label: t('To beat'),
    value: shownRival(rival.score),
    note: t(PACE, { score: shownRival(pace) }),
  };
}
