import { cutStone, type Stone } from '../art/cut-stone';
import { outlineOf, place } from '../art/geometry';
import { ORANGE, SKY, YELLOW } from '../art/palette';

const RAY = outlineOf('-9,-32 0,-54 9,-32');

/** Today's emblem. */
export const SUNRISE: Stone[] = [
  ...[-72, -36, 0, 36, 72].map((turn) => cutStone(place(RAY, [0, 12], turn), ORANGE, { table: 0 })),
  cutStone(outlineOf('-29,27 -29,2 -12,-16 12,-16 29,2 29,27'), YELLOW, { glint: true }),
  cutStone(outlineOf('-49,27 49,27 36,44 -36,44'), SKY),
];
