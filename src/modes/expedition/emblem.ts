import { cutRidge, cutStone, type Stone } from '../../kit/art/cut-stone';
import { outlineOf, place, type Outline } from '../../kit/art/geometry';
import { CYAN } from '../../kit/art/palette';
import { tint } from '../../kit/art/tint';

const HEAD = '-50,-12 -28,-38 0,-47 28,-38 50,-12 24,-24 0,-27 -24,-24';
const tilted = (part: string): Outline => place(outlineOf(part), [2, 2], 38);

export const PICKAXE: Stone[] = [
  cutRidge(tilted('0,-38 0,54'), 11, tint(0.6, 0.11, 60)),
  cutStone(tilted(HEAD), CYAN, { table: 0, glint: true }),
];
