import { msg } from '../../engine/message';
import { reaching, type Achievement } from '../../platform/profile/achievements';
import { LAST_LEVEL } from './rules/level';

export const ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'tenLevels',
    name: msg('Caver'),
    badge: ['bronze', 'pickaxe'],
    goal: 10,
    measure: reaching('stars:'),
    task: (goal) => `Win ${goal} different levels of the Expedition.`,
  },
  {
    id: 'everyLevel',
    name: msg('Journey’s End'),
    badge: ['gold', 'pickaxe'],
    goal: LAST_LEVEL,
    measure: reaching('stars:'),
    task: (goal) => `Win all ${goal} levels of the Expedition.`,
  },
  {
    id: 'threeStars',
    name: msg('Constellation'),
    badge: ['gold', 'star'],
    goal: 20,
    measure: reaching('stars:', 3),
    task: (goal) => `Earn three stars on ${goal} levels.`,
  },
];
