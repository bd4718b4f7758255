import { msg } from '../../engine/message';
import { levelOf, POINTS_PER_LEVEL } from '../../engine/score';
import { t } from '../../platform/language/t';
import { best, total, type Achievement } from '../../platform/profile/achievements';

const reachLevel = (goal: number): string =>
  t(
    'Reach level {level, number} in Classic, by scoring {goal, plural, one {# point} other {# points}}.',
    { level: levelOf(goal), goal },
  );

export const CLASSIC_ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'classicFive',
    name: msg('Journeyman'),
    badge: ['bronze', 'steps'],
    goal: 4 * POINTS_PER_LEVEL,
    measure: best('score:classic'),
    task: reachLevel,
  },
  {
    id: 'classicFifteen',
    name: msg('Master Cutter'),
    badge: ['gold', 'steps'],
    goal: 14 * POINTS_PER_LEVEL,
    measure: best('score:classic'),
    task: reachLevel,
  },
];

export const ZEN_ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'zenMoves',
    name: msg('Deep Breath'),
    badge: ['bronze', 'lotus'],
    goal: 250,
    measure: best('moves:zen'),
    task: (goal) =>
      t('Make {goal, plural, one {# move} other {# moves}} in one game of Zen.', { goal }),
  },
  {
    id: 'zenScore',
    name: msg('Still Water'),
    badge: ['gold', 'lotus'],
    goal: 50_000,
    measure: (profile) => Math.max(best('score:zen')(profile), best('reached:zen')(profile)),
    task: (goal) =>
      t('Score {goal, plural, one {# point} other {# points}} in one game of Zen.', { goal }),
  },
];

export const TIMED_ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'timedScore',
    name: msg('Quick Hands'),
    badge: ['gold', 'hourglass'],
    goal: 6000,
    measure: best('score:timed'),
    task: (goal) =>
      t('Score {goal, plural, one {# point} other {# points}} in one game of Timed.', { goal }),
  },
  {
    id: 'timedSeconds',
    name: msg('Borrowed Time'),
    badge: ['silver', 'hourglass'],
    goal: 300,
    measure: (profile) => Math.floor(total('millisecondsAdded')(profile) / 1000),
    task: (goal) =>
      t(
        'Win {goal, plural, one {# extra second} other {# extra seconds}} across all your games of Timed.',
        { goal },
      ),
  },
];
