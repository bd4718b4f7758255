/** What the editor says of the bots' play. */
import { msg, type Message } from '../../../../engine/message';
import type { Verdict } from '../../../../kit/workshop/editable';
import { formatPercent, joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import type { Rating } from '../../bot/rate';
import { ANY_MOVES } from '../../rules/check';
import { LIMITS, readCode } from '../../rules/code';
import { scoreToBeat } from '../../rules/made';
import { describeGoal } from '../goal-words';
import { edit } from './edit';

/** Each with the least share of games won that earns it. */
const GRADES: readonly (readonly [number, Message<{ share: string }>])[] = [
  [0.8, msg('Easy: bots won {share} of their games.')],
  [0.5, msg('Medium: bots won {share} of their games.')],
  [0.2, msg('Hard: bots won {share} of their games.')],
  [0, msg('Very hard: bots won {share} of their games.')],
];

function adviceOn({ tuning, hardestGoal }: Rating, code: string): Partial<Verdict> {
  const level = readCode(code);
  if (hardestGoal !== undefined) {
    const cause = t(
      'Even in {moves, plural, one {# move} other {# moves}}, this goal is too hard:',
      { moves: ANY_MOVES.most },
    );
    return { detail: joinSentences([cause, describeGoal(level.goals[hardestGoal])]) };
  }
  if (!tuning) return {};

  const { moves } = tuning;
  const [two, three] = tuning.stars.map((score, at) => Math.min(score, LIMITS.stars - 2 + at));
  const suggestion = edit(code, { moves, stars: [two, three] });
  // New moves would cost the maker their winning game, and its score is the more useful thing to say.
  const score = scoreToBeat(level);
  if (score && (suggestion === code || moves !== level.moves)) {
    return { detail: t('You have won it. Friends get {score, number} to beat.', { score }) };
  }
  if (suggestion === code) {
    return { detail: t('Win a test to give your friends a score to beat.') };
  }
  const detail =
    moves === level.moves
      ? t('They suggest stars at {two, number} and {three, number} points.', { two, three })
      : t(
          'They suggest {moves, plural, one {# move} other {# moves}}, with stars at {two, number} and {three, number} points.',
          { moves, two, three },
        );
  return { detail, suggestion };
}

export function describeRating(rating: Rating, code: string): Verdict {
  const { share } = rating;
  const [least, grade] = GRADES.find(([least]) => share >= least) ?? GRADES[0];
  return {
    headline: t(grade, { share: formatPercent(share) }),
    tone: least > 0 ? 'good' : 'warning',
    ...adviceOn(rating, code),
  };
}
