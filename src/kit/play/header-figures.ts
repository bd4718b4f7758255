import { formatNumber, numberFormat } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import type { Session } from '../session/session.svelte';

export interface Figure {
  readonly label: string;
  readonly value: string;
  /** Set when little is left of it. */
  readonly urgent?: boolean;
}

export const URGENT_MOVES = 3;

/** A figure near the cap has sixteen digits, and only the score itself has room for them. */
export const brief = numberFormat({ notation: 'compact', maximumFractionDigits: 1 });

const shownRival = (score: number): string => (score < 1e9 ? formatNumber(score) : brief(score));

/** The challenger's score after as many moves, or their last if they stopped sooner. */
function rivalScore(rival: readonly number[], moves: number): number {
  return rival[Math.min(moves, rival.length) - 1] ?? 0;
}

export function rivalOf({ rival, game }: Session): Figure | undefined {
  if (!rival) return undefined;
  if (game.moves === 0) return { label: t('To beat'), value: shownRival(rival.at(-1) ?? 0) };
  return { label: t('Rival'), value: shownRival(rivalScore(rival, game.moves)) };
}
