import { msg } from '../../engine/message';
import { t } from '../../platform/language/t';
import { reaching, type Achievement } from '../../platform/profile/achievements';
import { starsOn } from './progress';
import { LAST_LEVEL } from './rules/level';
import { LEVELS_PER_REGION, numbersIn } from './rules/regions';

const FIVE_CAVES = numbersIn({ first: 1, last: LEVELS_PER_REGION });
const THE_DEEP = numbersIn({ first: LEVELS_PER_REGION + 1, last: LAST_LEVEL });

const wonAmong =
  (levels: readonly number[]): Achievement['measure'] =>
  (profile) =>
    levels.filter((level) => starsOn(profile, level) > 0).length;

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
    goal: FIVE_CAVES.length,
    measure: wonAmong(FIVE_CAVES),
    task: (goal) =>
      t('Win the first {goal, plural, one {# level} other {# levels}} of the Expedition.', {
        goal,
      }),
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
  {
    id: 'deepLevels',
    name: msg('Far from Daylight'),
    badge: ['silver', 'pickaxe'],
    goal: 25,
    measure: wonAmong(THE_DEEP),
    task: (goal) =>
      t('Win {goal, plural, one {# level} other {# different levels}} in the Expedition’s Deep.', {
        goal,
      }),
  },
  {
    id: 'everyDeepLevel',
    name: msg('Heart of the Mountain'),
    badge: ['gold', 'gem'],
    goal: THE_DEEP.length,
    measure: wonAmong(THE_DEEP),
    task: (goal) =>
      t('Win all {goal, plural, one {# level} other {# levels}} in the Expedition’s Deep.', {
        goal,
      }),
  },
];
