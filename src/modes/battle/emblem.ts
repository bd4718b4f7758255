import { cutRidge, cutStone, type Stone } from '../../kit/art/cut-stone';
import { outlineOf, place, type Outline } from '../../kit/art/geometry';
import { GOLD, PEARL, RED } from '../../kit/art/palette';

const tilted = (part: string): Outline => place(outlineOf(part), [-6, 6], 42);

export const SWORD: Stone[] = [
  cutStone(tilted('0,-68 12,-50 10,16 -10,16 -12,-50'), PEARL, { table: 0 }),
  cutRidge(tilted('0,18 0,44'), 11, RED),
  cutRidge(tilted('-26,18 26,18'), 11, GOLD),
];
