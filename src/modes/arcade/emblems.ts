import { cutRidge, cutStone, type Stone } from '../../kit/art/cut-stone';
import { outlineOf, place } from '../../kit/art/geometry';
import { CYAN, GOLD, GREEN, PURPLE } from '../../kit/art/palette';
import { tint } from '../../kit/art/tint';

const ROSE = tint(0.78, 0.15, 350);
const PETAL = outlineOf('0,0 -22,-22 -20,-46 0,-72 20,-46 22,-22');

export const DIAMOND: Stone[] = [
  cutStone(outlineOf('-26,-34 26,-34 46,-8 0,42 -46,-8'), PURPLE, { brilliant: true, glint: true }),
];

export const LOTUS: Stone[] = [
  cutStone(outlineOf('-44,30 0,22 44,30 24,42 -24,42'), GREEN),
  ...[-58, 58, 0].map((lean) => cutStone(place(PETAL, [0, 30], lean, lean ? 0.8 : 1), ROSE)),
];

export const HOURGLASS: Stone[] = [
  cutStone(outlineOf('-27,-36 27,-36 22,-18 0,3 -22,-18'), CYAN, { glint: true }),
  cutStone(outlineOf('0,-3 22,18 27,36 -27,36 -22,18'), CYAN),
  ...[-40, 40].map((y) => cutRidge(outlineOf(`-33,${y} 33,${y}`), 11, GOLD)),
];
