import type { Outcome } from '../../engine/game';
import { msg, type Message } from '../../engine/message';
import { t } from '../../platform/language/t';
import { bestScore, type Profile } from '../../platform/profile/profile';
import type { Session } from '../session/session.svelte';

/** How a finished game compares with the player's own best. */
export interface Comparison {
  readonly kind: 'record' | 'near' | 'ordinary';
  /** An ordinary game has none. */
  readonly headline?: string;
  readonly line: string | null;
}

/** For a score that has not beaten its target. */
export const isNearMiss = (score: number, target: number): boolean => score >= target * 0.9;

function weigh(score: number, target: number, triumph: string, line: string): Comparison {
  if (score > target) return { kind: 'record', headline: triumph, line };
  if (!isNearMiss(score, target)) return { kind: 'ordinary', line };
  return { kind: 'near', headline: score === target ? t('A Tie') : t('So Close'), line };
}

const TITLES: Partial<Record<Outcome, Message>> = {
  noMoves: msg('No Moves'),
  timeUp: msg('Time’s Up'),
};

export const titleOf = ({ game: { outcome } }: Session): string =>
  t((outcome && TITLES[outcome]) ?? msg('Well Played'));

function shortOfBest(points: number, place: number): string {
  const margin = t('{points, plural, one {# point} other {# points}} short of your best', {
    points,
  });
  return place > 1
    ? `${margin} · ${t('Number {place, number} in your top ten', { place })}`
    : margin;
}

/** The profile already holds this game. */
function againstBest({ game: { score, mode } }: Session, profile: Profile): Comparison {
  const scores = (profile.topTen[mode] ?? []).map((each) => each.score);
  // A score that was undone, or left unfinished in version 0.1, is a best with no place in the ten.
  const best = bestScore(profile, mode);
  if (score < best)
    return weigh(score, best, '', shortOfBest(best - score, scores.indexOf(score) + 1));
  const [, old] = scores;
  if (old === undefined)
    return { kind: 'ordinary', line: t('Your first score, and the one to beat') };
  const line =
    score === old
      ? t('Tied with your best')
      : t('{points, plural, one {# point} other {# points}} ahead of your next best', {
          points: score - old,
        });
  return weigh(score, old, t('New Best!'), line);
}

export function compareScore(session: Session, profile: Profile): Comparison {
  const { game, journal, definition } = session;
  if (!definition.isSaved || game.moves === 0) return { kind: 'ordinary', line: null };
  if (!journal.origin.ranked)
    return { kind: 'ordinary', line: t('This game does not count for your best scores') };
  return againstBest(session, profile);
}
