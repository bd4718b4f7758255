import type { Face } from '../../engine/tile';

export interface Recipe {
  readonly face: Face;
  readonly madeBy: string;
}

export const RECIPES: readonly Recipe[] = [
  { face: { kind: 'flame', colour: 5 }, madeBy: 'Four in a line' },
  { face: { kind: 'star', colour: 0 }, madeBy: 'Five or more in a line' },
  { face: { kind: 'hypercube', colour: null }, madeBy: 'An L, T or + shape' },
  { face: { kind: 'multiplier', colour: 3 }, madeBy: 'A combo of 3' },
  { face: { kind: 'wildcard', colour: null }, madeBy: 'A combo of 4' },
  { face: { kind: 'rainbow', colour: null }, madeBy: 'A combo of 5 or more' },
];
