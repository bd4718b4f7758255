/** A crown for a record, and an arrow just off its mark for a near miss. */
import { cutRidge, cutStone, type Stone } from '../art/cut-stone';
import { outlineOf, polygon } from '../art/geometry';
import { BLUE, CYAN, GOLD, GREEN, PEARL, RED } from '../art/palette';

const point = (outline: string): Stone => cutStone(outlineOf(outline), GOLD, { table: 0 });

export const TROPHIES = {
  record: [
    point('-36,24 -45,-22 -2,24'),
    point('36,24 2,24 45,-22'),
    point('-24,24 0,-34 24,24'),
    cutStone(outlineOf('-38,18 38,18 35,40 -35,40'), GOLD, { glint: true }),
    cutStone(polygon(6, 8, [-42, -25]), BLUE),
    cutStone(polygon(6, 8, [42, -25]), GREEN),
    cutStone(polygon(4, 13, [0, -37]), CYAN, { glint: true }),
    cutStone(polygon(6, 11, [0, 28]), RED),
  ],
  near: [
    cutStone(polygon(12, 44, [-4, 4]), BLUE, { table: 0.8 }),
    cutStone(polygon(12, 30, [-4, 4]), PEARL, { table: 0.75 }),
    cutStone(polygon(8, 13, [-4, 4]), RED, { glint: true }),
    cutRidge(outlineOf('12,-10 42,-40'), 6, GOLD),
    cutStone(outlineOf('30,-28 31,-42 40,-50 41,-39 50,-38 43,-29'), CYAN, { table: 0 }),
  ],
};
