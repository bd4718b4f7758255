/** Every badge is drawn in a box from −50 to 50: a metal setting, and an emblem of stones in it. */
import { cutStone, type Stone } from '../../kit/art/cut-stone';
import { bar, gem, jewel, piecesOf, put, spike, type Drawing } from '../../kit/art/draw';
import { chamfer, place, polar, polygon, star, type Outline } from '../../kit/art/geometry';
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

const SMALL_TABLE = { table: 0.45 };

function spoke(length: number, width: number, angle: number, colour: Tint, foot = 0): Drawing {
  const kite = `0,0 ${-width},${-length * 0.58} 0,${-length} ${width},${-length * 0.58}`;
  return put(spike(colour, kite), 0, foot, angle);
}

const CUBE = polygon(6, 27);

const EMBLEMS: Readonly<Record<Emblem, () => Drawing[]>> = {
  gem: () => [jewel(CYAN, '-14,-19 14,-19 26,-5 0,26 -26,-5')],
  heap: () => [
    jewel(GREEN, polygon(6, 15, [0, -12])),
    jewel(BLUE, polygon(5, 15, [-13, 11])),
    jewel(RED, chamfer(polygon(4, 17, [13, 11], 57), 0.17)),
  ],
  compass: () => [
    spike(BLUE, place(star(4, 22, 7), [0, 0], 45)),
    spike(PEARL, star(4, 31, 9)),
    gem(RED, polygon(6, 6)),
  ],
  chain: () => [
    jewel(PURPLE, polygon(4, 11, [-15, 15])),
    jewel(BLUE, polygon(4, 14, [-3, 3])),
    jewel(CYAN, polygon(4, 17, [10, -10])),
  ],
  crown: () => [
    gem(YELLOW, '-19,14 -25,-15 -11,-3 0,-25 11,-3 25,-15 19,14', SMALL_TABLE),
    bar(ORANGE, 8, '-20,17 20,17'),
    jewel(RED, polygon(4, 9, [0, 1])),
  ],
  flame: () => [
    gem(ORANGE, '3,-30 10,-11 17,-15 21,8 11,25 -11,25 -21,8 -15,-11 -9,-5', { table: 0.5 }),
    spike(YELLOW, '0,-4 10,13 5,23 -5,23 -10,13'),
  ],
  star: () => [gem(YELLOW, star(5, 29, 14, [0, 1]), { table: 0, glint: true })],
  cube: () =>
    [OBSIDIAN, PURPLE, PEARL].map((colour, side) =>
      gem(colour, [...[1, 2, 3].map((corner) => CUBE[(corner + side * 2) % 6]), [0, 0]]),
    ),
  rainbow: () =>
    [RED, YELLOW, GREEN, BLUE].map((colour, band) => {
      const arch = [-80, -48, -16, 16, 48, 80].map((angle) =>
        polar(25 - band * 6.3, angle, [0, 5]),
      );
      return bar(colour, 6.3, [[arch[0][0], 16], ...arch, [arch[5][0], 16]]);
    }),
  burst: () => [
    ...GEM_TINTS.map((colour, ray) => spoke(30, 7, (ray * 360) / 7, colour)),
    gem(PEARL, polygon(7, 7)),
  ],
  steps: () => [
    bar(BLUE, 13, '-15,20 -15,3'),
    bar(CYAN, 13, '0,20 0,-10'),
    bar(GREEN, 13, '15,20 15,-23'),
  ],
  lotus: () => [
    ...[-72, 72].map((angle) => spoke(29, 8, angle, GREEN, 19)),
    ...[-35, 35].map((angle) => spoke(39, 10, angle, PURPLE, 19)),
    spoke(45, 11, 0, PINK, 19),
  ],
  hourglass: () => [
    gem(CYAN, '-14,-20 14,-20 12,-10 0,2 -12,-10', SMALL_TABLE),
    gem(YELLOW, '-14,20 14,20 12,10 0,-2 -12,10', SMALL_TABLE),
    bar(ORANGE, 6, '-18,-22 18,-22'),
    bar(ORANGE, 6, '-18,22 18,22'),
  ],
  sun: () => [spike(ORANGE, star(10, 30, 19)), jewel(YELLOW, polygon(10, 16))],
  sword: () => [
    bar(ORANGE, 6, '-8,8 -18,18'),
    spike(PEARL, '22,-22 20,-9 -3,12 -12,3 9,-20'),
    bar(YELLOW, 6, '-18,-3 3,18'),
    gem(RED, polygon(6, 5, [-19, 19])),
  ],
  bolt: () => [spike(CYAN, '9,-30 -19,6 5,6'), spike(CYAN, '-9,30 19,-6 -5,-6')],
  shield: () => [
    gem(RED, '0,-27 21,-19 20,8 0,28 -20,8 -21,-19', { table: 0.7 }),
    spike(YELLOW, star(5, 13, 6)),
  ],
  pickaxe: () => [
    bar(ORANGE, 6, '12,-14 -17,23'),
    spike(CYAN, '-17,-23 1,-26 15,-19 25,-6 27,11 18,-3 8,-11 -2,-18'),
  ],
  blocks: () => [
    jewel(GREEN, polygon(4, 15, [-12, 12], 45)),
    jewel(RED, polygon(4, 15, [12, 12], 45)),
    jewel(BLUE, polygon(4, 15, [-12, -12], 45)),
    spike(YELLOW, polygon(4, 11, [13, -13])),
  ],
};

export function settingStones(metal: Metal): Stone[] {
  const [outline, colour] = SETTINGS[metal];
  return [
    cutStone(outline, colour, { table: 0.72 }),
    cutStone(polygon(12, 35.5, [0, 0], 15), tint(0.22, 0.07, 290), { table: 0.85, relief: -0.05 }),
  ];
}

export const emblemStones = (emblem: Emblem): readonly Stone[] =>
  piecesOf(EMBLEMS[emblem]().flat());
