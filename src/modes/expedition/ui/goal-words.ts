/** A level's goals in English: what is asked, what was done, and what is left. */
import { COLOUR_IDS, KIND_NAMES } from '../../../engine/tile';
import { capitalised, counted } from '../../../engine/words';
import type { Goal, ObstacleGoal, Tracked } from '../rules/level';

type Verb = readonly [plain: string, present: string, past: string];

const VERBS: Readonly<Record<Goal['type'], Verb>> = {
  gems: ['collect', 'collects', 'collected'],
  make: ['make', 'makes', 'made'],
  setOff: ['set off', 'sets off', 'set off'],
  chain: ['reach', 'reaches', 'reached'],
  frost: ['melt', 'melts', 'melted'],
  rock: ['break', 'breaks', 'broke'],
  chained: ['free', 'frees', 'freed'],
  idol: ['bring down', 'brings down', 'brought down'],
  moss: ['cut', 'cuts', 'cut'],
};

const ALL_OF: Readonly<Record<ObstacleGoal['type'], string>> = {
  frost: 'all the frost',
  rock: 'every rock',
  chained: 'every chained gem',
  idol: 'every idol',
  moss: 'all the moss',
};

/** `3 red gems`, `1 layer of frost`, `a combo of 4`. */
function amountOf(goal: Goal, amount: number): string {
  switch (goal.type) {
    case 'gems':
      return counted(amount, `${COLOUR_IDS[goal.colour]} gem`);
    case 'make':
    case 'setOff':
      return counted(amount, goal.kind === 'special' ? 'special' : KIND_NAMES[goal.kind]);
    case 'chain':
      return `a combo of ${amount}`;
    case 'frost':
      return `${counted(amount, 'layer')} of frost`;
    case 'moss':
      return `${counted(amount, 'clump')} of moss`;
    default:
      return counted(amount, goal.type === 'chained' ? 'chained gem' : goal.type);
  }
}

const isObstacleGoal = (goal: Goal): goal is ObstacleGoal => goal.type in ALL_OF;

export const verbOf = ({ type }: Goal): string => VERBS[type][0];

/** `Collect 15 red gems`, `Melt all the frost`. */
export function describeGoal(goal: Goal): string {
  const what = isObstacleGoal(goal) ? ALL_OF[goal.type] : amountOf(goal, goal.count);
  return capitalised(`${verbOf(goal)} ${what}`);
}

/** `breaks 2 rocks`. */
export const doing = (goal: Goal, amount: number): string =>
  `${VERBS[goal.type][1]} ${amountOf(goal, amount)}`;

/** `broke 2 rocks`. */
export const done = (goal: Goal, amount: number): string =>
  `${VERBS[goal.type][2]} ${amountOf(goal, amount)}`;

/** `done`, `3 to go`, or for a combo, `best 2`. */
export function shortfallOf({ type, count, left }: Tracked): string {
  if (left === 0) return 'done';
  return type === 'chain' ? `best ${count - left}` : `${left} to go`;
}

/** `Collect 15 red gems: 3 to go`. */
export const statusOf = (goal: Tracked): string => `${describeGoal(goal)}: ${shortfallOf(goal)}`;
