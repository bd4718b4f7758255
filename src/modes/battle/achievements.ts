import { msg } from '../../engine/message';
import { t } from '../../platform/language/t';
import { kinds, sum, total, type Achievement } from '../../platform/profile/achievements';
import type { Profile } from '../../platform/profile/profile';

const depthWon = ({ bests }: Profile): number =>
  Math.max(
    0,
    ...Object.entries(bests).map(([name, depth = 0]) => (name.startsWith('depth:') ? depth : 0)),
  );

const winAtDepth = (goal: number): Pick<Achievement, 'goal' | 'measure' | 'task'> => ({
  goal,
  measure: depthWon,
  task: (depth) => t('Win a Battle run at depth {depth, number}.', { depth }),
});

export const ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'firstFight',
    name: msg('First Blood'),
    badge: ['bronze', 'sword'],
    goal: 1,
    measure: total('fightsWon'),
    task: () => t('Win a fight in Battle.'),
  },
  {
    id: 'firstCombo',
    name: msg('In Sequence'),
    badge: ['bronze', 'bolt'],
    goal: 1,
    measure: sum('combo'),
    task: () => t('Finish an ability combo in Battle.'),
  },
  {
    id: 'manyCombos',
    name: msg('Second Nature'),
    badge: ['silver', 'bolt'],
    goal: 50,
    measure: sum('combo'),
    task: (goal) =>
      t('Finish {goal, plural, one {# ability combo} other {# ability combos}} in Battle.', {
        goal,
      }),
  },
  {
    id: 'repertoire',
    name: msg('Repertoire'),
    badge: ['gold', 'bolt'],
    goal: 6,
    measure: kinds('combo'),
    task: (goal) =>
      t(
        'Finish {goal, plural, one {# ability combo} other {# different ability combos}} in Battle.',
        { goal },
      ),
  },
  {
    id: 'champion',
    name: msg('Champion'),
    badge: ['silver', 'shield'],
    goal: 1,
    measure: sum('wins'),
    task: () => t('Win a Battle run.'),
  },
  {
    id: 'everyClass',
    name: msg('Triple Crown'),
    badge: ['gold', 'shield'],
    goal: 3,
    measure: kinds('wins'),
    task: (goal) =>
      t('Win Battle runs with {goal, plural, one {# hero} other {# different heroes}}.', { goal }),
  },
  { id: 'depthOne', name: msg('Going Down'), badge: ['bronze', 'shield'], ...winAtDepth(1) },
  { id: 'depthFive', name: msg('Deep Seam'), badge: ['silver', 'sword'], ...winAtDepth(5) },
  { id: 'depthTen', name: msg('Bedrock'), badge: ['gold', 'sword'], ...winAtDepth(10) },
];
