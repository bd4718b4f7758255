import { bestScore, type Profile } from '../../progress/profile';
import { levelOf } from '../../rules/score';
import { counted } from '../../rules/words';
import { formatClock, formatNumber } from '../format';
import type { Session } from '../session/session.svelte';

export interface Figure {
  readonly label: string;
  readonly value: string;
  /** Set when little is left of it. */
  readonly urgent?: boolean;
}

export const URGENT_TIME = 10_000;
const URGENT_MOVES = 3;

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

/** What the player is measured against. */
export function benchmarkOf(session: Session, profile: Profile, par: number | null): Figure {
  const { rival, game, entry } = session;
  if (rival && game.moves === 0) return { label: 'To beat', value: shownRival(rival.at(-1) ?? 0) };
  if (rival) return { label: 'Rival', value: shownRival(rivalScore(rival, game.moves)) };
  if (entry.dated) return { label: 'Par', value: par === null ? '…' : formatNumber(par) };
  if (!entry.kept) return { label: 'Moves', value: formatNumber(game.moves) };
  return { label: 'Best', value: formatNumber(bestScore(profile, game.mode)) };
}

/** What is running out, or else the game's best chain. */
export function limitOf({ mode, game, timeLeft }: Session): Figure {
  const moves = mode.movesLeft?.(game);
  if (timeLeft !== null) {
    const label = moves === undefined ? 'Time' : `${counted(moves, 'move')} in`;
    return { label, value: formatClock(timeLeft), urgent: timeLeft <= URGENT_TIME };
  }
  if (moves === undefined) return { label: 'Best chain', value: String(game.bestChain) };
  return { label: 'Moves left', value: String(moves), urgent: moves <= URGENT_MOVES };
}
