/** The streak's own pictures. */
import { cutStone, type Stone } from '../art/cut-stone';
import { outlineOf, place, polygon, star } from '../art/geometry';
import { ICE, ORANGE, RED, SKY, YELLOW } from '../art/palette';
import { tint } from '../art/tint';

const FIRE = outlineOf(
  '6,-50 18,-20 29,-27 37,10 29,35 11,48 -11,48 -29,35 -37,10 -25,-22 -15,-11',
);
const CORE = outlineOf('1,2 16,26 9,44 -9,44 -16,26');
const FLAKE = star(6, 50, 25);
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

/** Stands for a missed day that is forgiven: the streak is frozen for it. */
export const FROST: readonly Stone[] = [
  cutStone(FLAKE, SKY, { table: 0 }),
  cutStone(polygon(6, 22), ICE, { table: 0.5, glint: true }),
];

export const NO_FROST: readonly Stone[] = [cutStone(FLAKE, UNLIT, { table: 0 })];

/** Where a game's mark will go. */
export const SOCKET: readonly Stone[] = [
  cutStone(polygon(4, 26), UNLIT, { table: 0, relief: -0.08 }),
];
