/** The grades in words, on screen and in a shared result. */
import { msg, type Message } from '../../engine/message';
import { addressOf, resultToShare, type ShareOption } from '../../kit/share/deliver';
import { t } from '../../platform/language/t';
import { printRoute } from '../../platform/links/routes';
import { modeOf } from '../../platform/modes';
import type { Grade, Grades, ReviewedGame, Tally } from '../../platform/profile/reviews';
import { squaresOf } from '../squares';

export type GivenGrade = Exclude<Grade, 'forced'>;

export const GIVEN_GRADES: readonly GivenGrade[] = ['best', 'good', 'slip', 'blunder'];

export const GRADE_NAMES: Readonly<Record<GivenGrade, Message>> = {
  best: msg('Best', 'A move’s grade'),
  good: msg('Good', 'A move’s grade'),
  slip: msg('Slip', 'A move’s grade: a small mistake'),
  blunder: msg('Blunder', 'A move’s grade: a big mistake'),
};

export const describeTally = (tally: Tally): string =>
  t(
    '{best, number} best, {good, number} good, {slip, plural, one {# slip} other {# slips}}, {blunder, plural, one {# blunder} other {# blunders}}',
    tally,
  );

/** Its link opens the mode and not the deal, so it gives nothing away. */
export function gradesOffer({ mode, score }: ReviewedGame, grades: Grades): ShareOption {
  const title = t('GemMatch {mode}: {score, plural, one {# point} other {# points}}', {
    mode: modeOf(mode).name,
    score,
  });
  const lines = [title, squaresOf(grades), describeTally(grades.tally)];
  return resultToShare(lines.join('\n'), addressOf(printRoute({ type: 'mode', mode })));
}
