import { msg } from '../../engine/message';
import { longestStreak } from '../../kit/streak';
import { t } from '../../platform/language/t';
import { best, countDays, type Achievement } from '../../platform/profile/achievements';

export const ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'dailyFirst',
    name: msg('New Dawn'),
    badge: ['bronze', 'sun'],
    goal: 1,
    measure: ({ dailyScores, lateScores }) => countDays(dailyScores) + countDays(lateScores),
    task: () => t('Finish a Daily.'),
  },
  {
    id: 'dailyWeek',
    name: msg('Full Week'),
    badge: ['gold', 'sun'],
    goal: 7,
    measure: longestStreak,
    task: (goal) =>
      t('Finish a daily game {goal, plural, one {# day} other {# days}} in a row.', { goal }),
  },
  {
    id: 'dailyScore',
    name: msg('Red-Letter Day'),
    badge: ['silver', 'sun'],
    goal: 4000,
    measure: best('score:daily'),
    task: (goal) =>
      t(
        'Score {goal, plural, one {# point} other {# points}} at your first attempt at the day’s Daily.',
        { goal },
      ),
  },
];
