import { msg } from '../../engine/message';
import { t } from '../../platform/language/t';
import { reaching, type Achievement } from '../../platform/profile/achievements';
import { dailyPuzzlesSolved, numberedSolved, SOLVED_UNAIDED } from './progress';

export const ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'tenPuzzles',
    name: msg('Not a Stone Left'),
    badge: ['bronze', 'blocks'],
    goal: 10,
    measure: numberedSolved,
    task: (goal) =>
      t('Solve {goal, plural, one {# numbered puzzle} other {# numbered puzzles}}.', { goal }),
  },
  {
    id: 'unaided',
    name: msg('Own Wits'),
    badge: ['gold', 'blocks'],
    goal: 40,
    measure: reaching('puzzle:number', SOLVED_UNAIDED),
    task: (goal) =>
      t(
        'Solve {goal, plural, one {# numbered puzzle} other {# numbered puzzles}} without a hint.',
        { goal },
      ),
  },
  {
    id: 'dailyPuzzles',
    name: msg('Morning Exercise'),
    badge: ['silver', 'blocks'],
    goal: 7,
    measure: dailyPuzzlesSolved,
    task: (goal) =>
      t('Solve {goal, plural, one {# Daily Puzzle} other {# Daily Puzzles}}.', { goal }),
  },
];
