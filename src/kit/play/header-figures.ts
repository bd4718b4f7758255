import { levelOf } from '../../engine/score';
import { formatNumber } from '../../platform/language/format';
import { bestScore, type Profile } from '../../platform/profile/profile';
import type { Session } from '../session/session.svelte';

export interface Figure {
  readonly label: string;
  readonly value: string;
  /** Set when little is left of it. */
  readonly urgent?: boolean;
}

export const URGENT_MOVES = 3;

/** A figure near the cap has sixteen digits, and only the score itself has room for them. */
const brief = (value: number): string =>
  value.toLocaleString('en', { notation: 'compact', maximumFractionDigits: 1 });

const shownRival = (score: number): string => (score < 1e9 ? formatNumber(score) : brief(score));

export function shownLevel(score: number): string {
  const level = levelOf(score);
  return level < 1e5 ? String(level) : brief(level);
}

/** The challenger's score after as many moves, or their last if they stopped sooner. */
export function rivalScore(rival: readonly number[], moves: number): number {
  return rival[Math.min(moves, rival.length) - 1] ?? 0;
}

export function rivalOf({ rival, game }: Session): Figure | undefined {
  if (!rival) return undefined;
  if (game.moves === 0) return { label: 'To beat', value: shownRival(rival.at(-1) ?? 0) };
  return { label: 'Rival', value: shownRival(rivalScore(rival, game.moves)) };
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
