/** What the result says of a level that has ended. */
import { msg } from '../../../../engine/message';
import { t } from '../../../../platform/language/t';
import { earns } from '../../../../platform/profile/earnings';
import type { Profile } from '../../../../platform/profile/profile';
import { bestOn } from '../../progress';
import { starsFor, type Level } from '../../rules/level';
import { movesLeftIn } from '../../rules/spares';
import type { LevelGame } from './level-session';

export const NOT_OPEN = msg('Not reached yet, so it earns no stars.');

/** Null with all three. */
export function nextStarOf(score: number, [two, three]: Level['stars']): string | null {
  if (score >= three) return null;
  return score < two
    ? t('{points, plural, one {# more point} other {# more points}} for the second star.', {
        points: two - score,
      })
    : t('{points, plural, one {# more point} other {# more points}} for the third star.', {
        points: three - score,
      });
}

export const worthOnceOpen = (score: number, stars: Level['stars']): string =>
  t(
    'If you had reached this level, that score would earn {count, plural, one {# star} other {# stars}}.',
    {
      count: starsFor(score, stars),
    },
  );

export function againstBest(profile: Profile, game: LevelGame, level: number): string {
  if (!earns(profile, game)) return t(NOT_OPEN);
  const best = bestOn(profile, level);
  return game.score >= best
    ? t('Your best score on this level!')
    : t('Your best score is {best, number}.', { best });
}

/** As a share of each goal. */
const NEAR = 0.2;

export function lossOf(game: LevelGame): { title: string; cause: string; isNear: boolean } {
  const count = movesLeftIn(game);
  if (count > 0) {
    const cause = t(
      'You had {count, plural, one {# move} other {# moves}} left, but no swap is possible, even after a shuffle.',
      { count },
    );
    return { title: t('Nothing to Swap'), cause, isNear: false };
  }
  const isNear = game.state.goals.every(
    ({ left, count }) => left < count && left <= Math.max(1, count * NEAR),
  );
  return {
    isNear,
    title: isNear ? t('So Close') : t('Out of Moves'),
    cause: t(
      '{count, plural, one {You have used your # move.} other {You have used all # moves.}}',
      { count: game.state.moveLimit },
    ),
  };
}
