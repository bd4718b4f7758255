import { msg } from '../../engine/message';
import { t } from '../../platform/language/t';
import { reaching, type Achievement } from '../../platform/profile/achievements';
import { LAST_LEVEL } from './rules/level';

export const ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'tenLevels',
    name: msg('Caver'),
    badge: ['bronze', 'pickaxe'],
    goal: 10,
    measure: reaching('stars:'),
    task: (goal) =>
      t('Win {goal, plural, one {# level} other {# different levels}} of the Expedition.', {
        goal,
      }),
  },
  {
    id: 'everyLevel',
    name: msg('Journey’s End'),
    badge: ['gold', 'pickaxe'],
    goal: LAST_LEVEL,
    measure: reaching('stars:'),
    task: (goal) =>
      t('Win all {goal, plural, one {# level} other {# levels}} of the Expedition.', { goal }),
  },
  {
    id: 'threeStars',
    name: msg('Constellation'),
    badge: ['gold', 'star'],
    goal: 20,
    measure: reaching('stars:', 3),
    task: (goal) =>
      t('Earn three stars on {goal, plural, one {# level} other {# levels}} of the Expedition.', {
        goal,
      }),
  },
];
