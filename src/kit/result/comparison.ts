import type { Outcome } from '../../engine/game';
import { counted } from '../../engine/words';
import { formatNumber } from '../../platform/language/format';
import { bestScore, type Profile } from '../../platform/profile/profile';
import type { Session } from '../session/session.svelte';

/** How a finished game compares with the rival or the player's own best. */
export interface Comparison {
  readonly kind: 'record' | 'near' | 'ordinary';
  /** An ordinary game has none. */
  readonly headline?: string;
  readonly line: string | null;
}

/** A score with this share of its target is a near miss. */
const NEAR = 0.9;

function against(score: number, target: number, name: string): string {
  if (score === target) return `Level with ${name}`;
  return `${formatNumber(Math.abs(score - target))} ${score > target ? 'ahead of' : 'short of'} ${name}`;
}

function weigh(score: number, target: number, triumph: string, line: string): Comparison {
  if (score > target) return { kind: 'record', headline: triumph, line };
  if (score < target * NEAR) return { kind: 'ordinary', line };
  return { kind: 'near', headline: score === target ? 'A Dead Heat' : 'So Close', line };
}

const TITLES: Partial<Record<Outcome, string>> = {
  noMoves: 'No Moves',
  timeUp: 'Time’s Up',
  movesSpent: 'Challenge Over',
};

export const titleOf = ({ game: { outcome } }: Session): string =>
  (outcome && TITLES[outcome]) ?? 'Well Played';

function againstRival({ game, definition }: Session, rival: readonly number[]): string {
  const margin = against(game.score, rival.at(-1) ?? 0, 'your rival');
  const moves = counted(rival.length, 'move');
  if (game.moves === rival.length && game.outcome === 'movesSpent')
    return `${margin} after ${moves} each`;
  const outlasted = game.moves > rival.length && definition.isEndless;
  return outlasted ? `${margin}, who stopped after ${moves}` : margin;
}

/** The profile already holds this game. */
function againstBest({ game: { score, mode } }: Session, profile: Profile): Comparison {
  const scores = (profile.topTen[mode] ?? []).map((each) => each.score);
  // A score that was undone, or left unfinished in version 0.1, is a best with no place in the ten.
  const best = bestScore(profile, mode);
  if (score < best) {
    const place = scores.indexOf(score) + 1;
    const rank = place > 1 ? ` · Number ${place} in your top ten` : '';
    return weigh(score, best, '', against(score, best, 'your best') + rank);
  }
  const [, old] = scores;
  if (old === undefined) return { kind: 'ordinary', line: 'Your first score, and the one to beat' };
  return weigh(score, old, 'New Best!', against(score, old, 'your next best'));
}

export function compareScore(session: Session, profile: Profile): Comparison {
  const { rival, game, journal, definition } = session;
  if (rival) return weigh(game.score, rival.at(-1) ?? 0, 'You Win!', againstRival(session, rival));
  if (!definition.isSaved || game.moves === 0) return { kind: 'ordinary', line: null };
  if (!journal.origin.ranked) return { kind: 'ordinary', line: 'Unranked, so it sets no record' };
  return againstBest(session, profile);
}
