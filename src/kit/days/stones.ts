/** The streak's own pictures. */
import { cutStone, type Stone } from '../art/cut-stone';
import { outlineOf, place, polygon } from '../art/geometry';
import { ICE, ORANGE, RED, SKY, YELLOW } from '../art/palette';
import { tint } from '../art/tint';

const FIRE = outlineOf(
  '6,-50 18,-20 29,-27 37,10 29,35 11,48 -11,48 -29,35 -37,10 -25,-22 -15,-11',
);
const CORE = outlineOf('1,2 16,26 9,44 -9,44 -16,26');
const SHIELD = outlineOf('0,-46 20,-37 39,-37 39,5 24,31 0,47 -24,31 -39,5 -39,-37 -20,-37');
const UNLIT = tint(0.42, 0.09, 288);

export const LIT_FLAME: readonly Stone[] = [
  cutStone(FIRE, RED, { table: 0.6 }),
  cutStone(place(FIRE, [0, 11], 0, 0.72), ORANGE, { table: 0.5, glint: true }),
  cutStone(CORE, YELLOW, { table: 0 }),
];

export const UNLIT_FLAME: readonly Stone[] = [
  cutStone(FIRE, UNLIT, { table: 0.6 }),
  cutStone(CORE, tint(0.58, 0.12, 300), { table: 0 }),
];

/** Stands for a missed day that is forgiven. */
export const WARD: readonly Stone[] = [
  cutStone(SHIELD, SKY, { table: 0.66 }),
  cutStone(polygon(4, 22, [0, -3]), ICE, { table: 0, glint: true }),
];

export const EMPTY_WARD: readonly Stone[] = [
  cutStone(SHIELD, UNLIT, { table: 0.7, relief: -0.08 }),
];

/** Where a game's mark will go. */
export const SOCKET: readonly Stone[] = [
  cutStone(polygon(4, 26), UNLIT, { table: 0, relief: -0.08 }),
];
