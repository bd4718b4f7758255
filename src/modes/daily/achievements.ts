import { msg } from '../../engine/message';
import { t } from '../../platform/language/t';
import { best, countDays, memoized, type Achievement } from '../../platform/profile/achievements';
import { longestStreak } from './streak';

const longestRun = memoized(longestStreak);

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
    measure: ({ dailyScores }) => longestRun(dailyScores),
    task: (goal) =>
      t('Finish the Daily {goal, plural, one {# day} other {# days}} in a row.', { goal }),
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
