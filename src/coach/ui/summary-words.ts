/** What the coach says of a whole game. */
import { msg, type Message } from '../../engine/message';
import { joinSentences } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import { roundToKnown } from '../estimate';
import { roughCost } from '../grade';
import type { Habit } from '../habits';
import type { Review } from '../review';

interface HabitWords {
  readonly name: Message;
  readonly account: Message<{ times: number }>;
  readonly advice: Message;
}

const HABITS: Readonly<Record<Habit['type'], HabitWords>> = {
  missedSpecial: {
    name: msg('Missing special gems'),
    account: msg(
      'On {times, plural, one {# move} other {# moves}} you could have made a special gem, but did not.',
    ),
    advice: msg('Before you match three, look for four or five in a line, an L or a T.'),
  },
  spentEarly: {
    name: msg('Using your best gems too soon'),
    account: msg(
      'On {times, plural, one {# move} other {# moves}} you used a Hypercube or Rainbow that was worth keeping.',
    ),
    advice: msg('Keep it until it clears a lot, or until you have no other swap.'),
  },
  leftUnused: {
    name: msg('Leaving special gems unused'),
    account: msg(
      'On {times, plural, one {# move} other {# moves}} you missed a good moment to use a special gem.',
    ),
    advice: msg('Before each swap, check what your special gems would clear.'),
  },
  missedCombo: {
    name: msg('Missing combos'),
    account: msg(
      'On {times, plural, one {# move} other {# moves}} you missed a combo that was already on the board.',
    ),
    advice: msg('Before you swap, picture where the gems above will land.'),
  },
  ranDry: {
    name: msg('Running low on swaps'),
    account: msg(
      'On {times, plural, one {# move} other {# moves}} you left yourself fewer possible swaps than you could have.',
    ),
    advice: msg('When few swaps are left, pick one that does not break up the others.'),
  },
  playedHigh: {
    name: msg('Playing high on the board'),
    account: msg(
      'On {times, plural, one {# move} other {# moves}} you played in the top half when the best swap was in the bottom half.',
    ),
    advice: msg('Search from the bottom up, since a low match makes more gems fall.'),
  },
};

export function describeHabit(habit: Habit): Record<keyof HabitWords, string> {
  const { name, account, advice } = HABITS[habit.type];
  const cost = t('That cost you about {points, plural, one {# point} other {# points}} in all.', {
    points: roughCost(habit),
  });
  return {
    name: t(name),
    account: joinSentences([t(account, { times: habit.times }), cost]),
    advice: t(advice),
  };
}

/** A smaller share of the score is not worth a mention, however surely it is known. */
const LEAST_LUCK = 0.03;

export function describeLuck({ luck, luckError, scores }: Review): string {
  const score = scores.at(-1) ?? 0;
  const [size, whole] = [Math.abs(luck), Math.max(1, score, score - luck)];
  if (size < Math.max(2 * luckError, LEAST_LUCK * whole))
    return t('There was no clear sign of good or bad luck.');
  const points = roundToKnown(size, luckError);
  return luck > 0
    ? t('Lucky new gems brought you about {points, plural, one {# point} other {# points}}.', {
        points,
      })
    : t('Unlucky new gems cost you about {points, plural, one {# point} other {# points}}.', {
        points,
      });
}
