/** Every badge is drawn in a box from −50 to 50: a metal setting, and an emblem of stones in it. */
import { cutRidge, cutStone, type Stone } from '../../kit/art/cut-stone';
import { chamfer, outlineOf, place, polar, polygon, star } from '../../kit/art/geometry';
import type { Outline, Point } from '../../kit/art/geometry';
import { BLUE, CYAN, GOLD, GREEN, OBSIDIAN, ORANGE, PEARL, PURPLE } from '../../kit/art/palette';
import { RED, YELLOW } from '../../kit/art/palette';
import { GEM_TINTS, tint, type Tint } from '../../kit/art/tint';
import type { Emblem, Metal } from '../../platform/profile/achievements';

const PINK = tint(0.78, 0.15, 350);

const SETTINGS: Readonly<Record<Metal, readonly [Outline, Tint]>> = {
  bronze: [polygon(8, 47, [0, 0], 22.5), tint(0.62, 0.11, 52)],
  silver: [chamfer(polygon(6, 52), 0.14), tint(0.78, 0.03, 260)],
  gold: [star(12, 49, 43), GOLD],
};

const jewel = (outline: Outline, colour: Tint): Stone =>
  cutStone(outline, colour, { brilliant: true, glint: true });
const shape = (corners: string, colour: Tint, table = 0.45): Stone =>
  cutStone(outlineOf(corners), colour, { table });
const bar = (line: string, width: number, colour: Tint): Stone =>
  cutRidge(outlineOf(line), width, colour);

function spoke(
  length: number,
  width: number,
  angle: number,
  colour: Tint,
  foot: Point = [0, 0],
): Stone {
  const kite = outlineOf(`0,0 ${-width},${-length * 0.58} 0,${-length} ${width},${-length * 0.58}`);
  return cutStone(place(kite, foot, angle), colour, { table: 0 });
}

const CUBE = polygon(6, 27);

const EMBLEMS: Readonly<Record<Emblem, () => Stone[]>> = {
  gem: () => [jewel(outlineOf('-14,-19 14,-19 26,-5 0,26 -26,-5'), CYAN)],
  heap: () => [
    jewel(polygon(6, 15, [0, -12]), GREEN),
    jewel(polygon(5, 15, [-13, 11]), BLUE),
    jewel(chamfer(polygon(4, 17, [13, 11], 57), 0.17), RED),
  ],
  compass: () => [
    cutStone(place(star(4, 22, 7), [0, 0], 45), BLUE, { table: 0 }),
    cutStone(star(4, 31, 9), PEARL, { table: 0 }),
    cutStone(polygon(6, 6), RED),
  ],
  chain: () => [
    jewel(polygon(4, 11, [-15, 15]), PURPLE),
    jewel(polygon(4, 14, [-3, 3]), BLUE),
    jewel(polygon(4, 17, [10, -10]), CYAN),
  ],
  crown: () => [
    shape('-19,14 -25,-15 -11,-3 0,-25 11,-3 25,-15 19,14', YELLOW),
    bar('-20,17 20,17', 8, ORANGE),
    jewel(polygon(4, 9, [0, 1]), RED),
  ],
  flame: () => [
    shape('3,-30 10,-11 17,-15 21,8 11,25 -11,25 -21,8 -15,-11 -9,-5', ORANGE, 0.5),
    shape('0,-4 10,13 5,23 -5,23 -10,13', YELLOW, 0),
  ],
  star: () => [cutStone(star(5, 29, 14, [0, 1]), YELLOW, { table: 0, glint: true })],
  cube: () =>
    [OBSIDIAN, PURPLE, PEARL].map((colour, side) =>
      cutStone([...[1, 2, 3].map((corner) => CUBE[(corner + side * 2) % 6]), [0, 0]], colour),
    ),
  rainbow: () =>
    [RED, YELLOW, GREEN, BLUE].map((colour, band) => {
      const arch = [-80, -48, -16, 16, 48, 80].map((angle) =>
        polar(25 - band * 6.3, angle, [0, 5]),
      );
      return cutRidge([[arch[0][0], 16], ...arch, [arch[5][0], 16]], 6.3, colour);
    }),
  burst: () => [
    ...GEM_TINTS.map((colour, ray) => spoke(30, 7, (ray * 360) / 7, colour)),
    cutStone(polygon(7, 7), PEARL),
  ],
  steps: () => [
    bar('-15,20 -15,3', 13, BLUE),
    bar('0,20 0,-10', 13, CYAN),
    bar('15,20 15,-23', 13, GREEN),
  ],
  lotus: () => [
    ...[-72, 72].map((angle) => spoke(29, 8, angle, GREEN, [0, 19])),
    ...[-35, 35].map((angle) => spoke(39, 10, angle, PURPLE, [0, 19])),
    spoke(45, 11, 0, PINK, [0, 19]),
  ],
  hourglass: () => [
    shape('-14,-20 14,-20 12,-10 0,2 -12,-10', CYAN),
    shape('-14,20 14,20 12,10 0,-2 -12,10', YELLOW),
    bar('-18,-22 18,-22', 6, ORANGE),
    bar('-18,22 18,22', 6, ORANGE),
  ],
  sun: () => [cutStone(star(10, 30, 19), ORANGE, { table: 0 }), jewel(polygon(10, 16), YELLOW)],
  sword: () => [
    bar('-8,8 -18,18', 6, ORANGE),
    shape('22,-22 20,-9 -3,12 -12,3 9,-20', PEARL, 0),
    bar('-18,-3 3,18', 6, YELLOW),
    cutStone(polygon(6, 5, [-19, 19]), RED),
  ],
  bolt: () => [shape('9,-30 -19,6 5,6', CYAN, 0), shape('-9,30 19,-6 -5,-6', CYAN, 0)],
  shield: () => [
    shape('0,-27 21,-19 20,8 0,28 -20,8 -21,-19', RED, 0.7),
    cutStone(star(5, 13, 6), YELLOW, { table: 0 }),
  ],
  pickaxe: () => [
    bar('12,-14 -17,23', 6, ORANGE),
    shape('-17,-23 1,-26 15,-19 25,-6 27,11 18,-3 8,-11 -2,-18', CYAN, 0),
  ],
  blocks: () => [
    jewel(polygon(4, 15, [-12, 12], 45), GREEN),
    jewel(polygon(4, 15, [12, 12], 45), RED),
    jewel(polygon(4, 15, [-12, -12], 45), BLUE),
    cutStone(polygon(4, 11, [13, -13]), YELLOW, { table: 0 }),
  ],
};

export function settingStones(metal: Metal): Stone[] {
  const [outline, colour] = SETTINGS[metal];
  return [
    cutStone(outline, colour, { table: 0.72 }),
    cutStone(polygon(12, 35.5, [0, 0], 15), tint(0.22, 0.07, 290), { table: 0.85, relief: -0.05 }),
  ];
}

export const emblemStones = (emblem: Emblem): Stone[] => EMBLEMS[emblem]();
