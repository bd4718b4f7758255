/** Short ways to write a level's goals. */
import { COLOUR_IDS, COLOURS } from '../../../engine/tile';
import type { Goal, ObstacleGoal, OrderedSpecial } from '../rules/level';

export function gems(name: (typeof COLOUR_IDS)[number], count: number): Goal {
  return { type: 'gems', colour: COLOURS[COLOUR_IDS.indexOf(name)], count };
}

export function make(kind: OrderedSpecial, count: number): Goal {
  return { type: 'make', kind, count };
}

export function setOff(kind: OrderedSpecial, count: number): Goal {
  return { type: 'setOff', kind, count };
}

export const chain = (length: number): Goal => ({ type: 'chain', count: length });

export const clear = (type: ObstacleGoal['type']): Goal => ({ type });
