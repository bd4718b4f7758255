/** Every tile is drawn in a box from −50 to 50. */
import { cutRidge, cutStone, type Cut, type Stone } from './cut-stone';
import { chamfer, outlineOf, place, polar, polygon, star, type Outline } from './geometry';
import { GEM_TINTS, OBSIDIAN, PEARL, tint } from './tint';

const GEM_SHAPES: readonly (readonly [Outline, Cut])[] = [
  [chamfer(polygon(4, 51, [0, 0], 45), 0.17), { table: 0.58 }],
  [polygon(6, 43), { table: 0.56 }],
  [star(5, 47, 24, [0, 4]), { table: 0, brilliant: false, relief: 0.15 }],
  [polygon(12, 40.5, [0, 0], 15), { table: 0.58 }],
  [outlineOf('0,-46 36,0 0,46 -36,0'), { table: 0.52, relief: 0.14 }],
  [polygon(5, 44, [0, 3]), { table: 0.55 }],
  [chamfer(outlineOf('0,-46 48,37 -48,37'), 0.07), { table: 0.5 }],
];

/** In colour order: square, hexagon, star, circle, diamond, pentagon, triangle. */
export const GEM_STONES: readonly Stone[] = GEM_SHAPES.map(([outline, cut], colour) =>
  cutStone(outline, GEM_TINTS[colour], { brilliant: true, glint: true, ...cut }),
);

const PETAL = outlineOf('0,0 -15,-17 -16,-33 -7,-44 7,-44 16,-33 15,-17');

export const WILDCARD_STONES: readonly Stone[] = [
  ...[340, 95, 190, 280].map((hue, petal) =>
    cutStone(place(PETAL, [0, 0], 45 + petal * 90), tint(0.89, 0.05, hue), { relief: 0.13 }),
  ),
  cutStone(polygon(8, 12, [0, 0], 22.5), PEARL, { glint: true }),
];

const CUBE = polygon(6, 33);

export const HYPERCUBE_STONES: readonly Stone[] = [
  cutStone([CUBE[1], CUBE[2], CUBE[3], [0, 0]], OBSIDIAN, { table: 0.62 }),
  cutStone([CUBE[3], CUBE[4], CUBE[5], [0, 0]], tint(0.62, 0.09, 285), { table: 0.62 }),
  cutStone([CUBE[5], CUBE[0], CUBE[1], [0, 0]], PEARL, { table: 0.62, glint: true }),
];

export const RAINBOW_STONES: readonly Stone[] = [
  ...[0, 2, 3, 5].map((colour, band) => {
    const radius = 41 - band * 8.5;
    const arch = [-75, -45, -15, 15, 45, 75].map((angle) => polar(radius, angle, [0, 8]));
    return cutRidge([[arch[0][0], 28], ...arch, [arch[5][0], 28]], 8.5, GEM_TINTS[colour]);
  }),
  cutStone(star(4, 19, 7, [0, 24]), PEARL, { table: 0 }),
];
