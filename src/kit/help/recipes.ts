import { msg, type Message } from '../../engine/message';
import type { Face } from '../../engine/tile';

export interface Recipe {
  readonly face: Face;
  readonly madeBy: Message;
}

export const RECIPES: readonly Recipe[] = [
  { face: { kind: 'flame', colour: 5 }, madeBy: msg('Four in a line') },
  { face: { kind: 'star', colour: 0 }, madeBy: msg('Five or more in a line') },
  { face: { kind: 'hypercube', colour: null }, madeBy: msg('An L, T or + shape') },
  { face: { kind: 'multiplier', colour: 3 }, madeBy: msg('A combo of 3') },
  { face: { kind: 'wildcard', colour: null }, madeBy: msg('A combo of 4') },
  { face: { kind: 'rainbow', colour: null }, madeBy: msg('A combo of 5 or more') },
];

/** The tile that stands for each special in a chart, a goal or a rule. */
export const EXAMPLE_TILES = {
  flame: { kind: 'flame', colour: 0 },
  hypercube: { kind: 'hypercube', colour: null },
  star: { kind: 'star', colour: 5 },
  multiplier: { kind: 'multiplier', colour: 3 },
  wildcard: { kind: 'wildcard', colour: null },
  rainbow: { kind: 'rainbow', colour: null },
} as const satisfies Record<string, Face>;
