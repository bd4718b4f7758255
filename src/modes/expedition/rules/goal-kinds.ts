import { COLOURS } from '../../../engine/tile';
import { OBSTACLES, ORDERED_SPECIALS, type Goal } from './level';

/** One of each goal that a level can have, with a fair amount. A code holds a place in this list. */
export const GOAL_KINDS: readonly Goal[] = [
  ...COLOURS.map((colour): Goal => ({ type: 'gems', colour, count: 30 })),
  ...ORDERED_SPECIALS.map((kind): Goal => ({ type: 'make', kind, count: 3 })),
  ...ORDERED_SPECIALS.map((kind): Goal => ({ type: 'setOff', kind, count: 3 })),
  { type: 'chain', count: 4 },
  ...OBSTACLES.map((type): Goal => ({ type })),
];

const askOf = (goal: Goal): string =>
  [goal.type, 'colour' in goal && goal.colour, 'kind' in goal && goal.kind].join();

/** Its place in that list. */
export const kindOf = (goal: Goal): number =>
  GOAL_KINDS.findIndex((each) => askOf(each) === askOf(goal));
