import { msg } from '../../engine/message';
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
    task: () => 'Finish a Daily.',
  },
  {
    id: 'dailyWeek',
    name: msg('Full Week'),
    badge: ['gold', 'sun'],
    goal: 7,
    measure: ({ dailyScores }) => longestRun(dailyScores),
    task: (goal) => `Finish the Daily ${goal} days in a row.`,
  },
  {
    id: 'dailyScore',
    name: msg('Red-Letter Day'),
    badge: ['silver', 'sun'],
    goal: 4000,
    measure: best('score:daily'),
    task: (goal) => `Score ${goal} in a Daily at the first attempt.`,
  },
];
