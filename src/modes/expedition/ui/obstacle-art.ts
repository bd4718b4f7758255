/** What a level adds to the tiles, in their box from −50 to 50. Each key is the id of a definition. */
import type { Game } from '../../../engine/game';
import { OBSTACLE_KINDS } from '../../../engine/tile';
import { bar, both, draw, even, fan, flat, gem, jewel, put, round } from '../../../kit/art/draw';
import { spike, type Drawing, type Drawings } from '../../../kit/art/draw';
import { chamfer, outlineOf, polygon, star, type Outline } from '../../../kit/art/geometry';
import { AMBER, GOLD, ICE, INK, JADE, LIME, ORANGE, PEARL, WHITE } from '../../../kit/art/palette';
import { tint, type Tint } from '../../../kit/art/tint';

const square = (half: number, corner: number): Outline =>
  chamfer(polygon(4, half * Math.SQRT2, [0, 0], 45), corner);

const stone = (lightness: number): Tint => tint(lightness, 0.03, 60);
const ROUGH = { table: 0.5, relief: 0.15 };

const ROCK = draw(
  gem(stone(0.5), '-2,-38 22,-41 39,-22 45,8 30,26 0,14', ROUGH),
  gem(stone(0.6), '-45,6 -38,-24 -15,-42 5,-35 13,-8 2,24 -30,33', ROUGH),
  gem(stone(0.53), '-8,17 12,-2 37,5 45,28 33,42 -3,43', ROUGH),
  gem(stone(0.46), '-44,27 -29,16 -10,23 -5,43 -37,43', ROUGH),
  flat(stone(0.27), '-15,-42 -11,-25 -20,-14 -15,1 -25,-15 -16,-26'),
);

const IDOL = draw(
  put(fan(spike(JADE, '-8,-8 -8,-24 0,-35 8,-24 8,-8'), -76, 76, -38, 38, 0), 0, -13),
  gem(AMBER, even('15,10 23,24 19,39'), { table: 0.6 }),
  gem(GOLD, even('24,36 30,47'), { table: 0.6 }),
  both(gem(AMBER, round(24, 1, 7, 6))),
  gem(GOLD, even('14,-28 23,-18 21,7 11,19'), { table: 0.74 }),
  both(flat(INK, '3,-13 17,-16 16,-5 5,-4'), flat(ICE, '8,-12 13,-13 13,-7 8,-7')),
  flat(AMBER, even('1.5,-12 5,3')),
  flat(INK, even('9,6 6,12')),
  jewel(JADE, round(0, 28, 6, 4)),
);

const green = (lightness: number): Tint => tint(lightness, 0.11, 128);
const tuft = (lightness: number, x: number, y: number, radius: number): Drawing =>
  put(gem(green(lightness), star(7, radius, radius * 0.76), { relief: 0.1 }), x, y, x + y);
const LEAF = outlineOf('0,0 -7,-9 -6,-18 0,-27 6,-18 7,-9');
const leaf = (colour: Tint): Drawing => spike(colour, LEAF);

const MOSS = draw(
  gem(green(0.33), square(46, 0.14), { table: 0.8, relief: 0.05 }),
  tuft(0.48, -23, -23, 26),
  tuft(0.43, 24, -24, 25),
  tuft(0.4, 23, 23, 26),
  tuft(0.45, -24, 24, 25),
  put(fan(leaf(green(0.66)), 10, 82, 154, 226, 298), 0, 0),
  gem(tint(0.9, 0.12, 105), round(0, 0, 5, 5), { table: 0 }),
  ...outlineOf('-29,-27 30,-20 -22,31').map(([x, y]) => flat(LIME, star(4, 5, 2, [x, y]))),
);

/** It reaches in from below, and is turned to the side that the moss is on. */
const MOSS_MARK = both(
  bar(green(0.6), 5, '4,53 26,47 42,36 46,14 43,-6'),
  put(leaf(LIME), 43, -2, -14, 0.72),
  put(leaf(LIME), 43, 35, -38, 0.72),
  put(leaf(LIME), 10, 53, 24, 0.8),
);

const FROST_THIN = draw(
  gem(tint(0.66, 0.09, 228), square(47.5, 0.09), { table: 0.9, relief: 0.12 }),
  flat(tint(0.43, 0.07, 238), square(42.5, 0.09)),
  flat(tint(0.51, 0.075, 232), '-42,-8 -8,-42 14,-42 -42,14'),
  flat(tint(0.51, 0.075, 232), '42,14 42,24 24,42 14,42'),
);

const FROST_THICK = draw(
  gem(tint(0.82, 0.07, 222), square(48.5, 0.09), { table: 0.78, relief: 0.1, brilliant: true }),
  flat(tint(0.5, 0.075, 236), square(38, 0.16)),
  flat(tint(0.6, 0.07, 230), '-38,-6 -6,-38 14,-38 -38,14'),
  fan(flat(WHITE, star(6, 12, 4, [-37, -37])), 0, 90, 180, 270),
);

const SNOWFLAKE_ARM = draw(bar(ICE, 7, '0,0 0,-37'), bar(ICE, 5, '-11,-31 0,-20 11,-31'));

const IRON = tint(0.8, 0.02, 255);
const OPEN_LINK = bar(IRON, 4, '-13,0 -9,-6 9,-6 13,0 9,6 -9,6 -13,0');
const EDGE_LINK = bar(IRON, 5, '-9,0 9,0');

/** One slim strand, so that the gem's outline shows on both sides of it. */
const STRAND = draw(
  ...[-36, 0, 36].map((x) => put(OPEN_LINK, x, 0)),
  ...[-52, -18, 18, 52].map((x) => put(EDGE_LINK, x, 0)),
);
const CHAIN = draw(
  put(STRAND, 0, 0, -45),
  bar(IRON, 4, '27,31 27,21 34,16 41,21 41,31'),
  gem(AMBER, '22,28 46,28 46,46 22,46', { table: 0.66 }),
  flat(INK, '32,32 36,32 37,42 31,42'),
);

const PLATE = draw(
  gem(tint(0.42, 0.02, 255), square(47, 0.08), { table: 0.88, relief: 0.12 }),
  flat(tint(0.27, 0.02, 255), square(41.5, 0.08)),
);

const CHEVRON = gem(GOLD, even('0,-1 23,-12 23,-2 0,10'), { table: 0.4 });

export const OBSTACLE_ART: Drawings = {
  'tile-rock': ROCK,
  'tile-idol': IDOL,
  'tile-moss': MOSS,
  'moss-mark': MOSS_MARK,
  'moss-bed': draw(
    gem(green(0.52), square(47, 0.14), { table: 0.88, relief: 0.08 }),
    flat(green(0.36), square(41, 0.14)),
  ),
  'frost-1': FROST_THIN,
  'frost-2': FROST_THICK,
  chain: CHAIN,
  'chain-plate': PLATE,
  'idol-exit': draw(put(CHEVRON, 0, -5), put(CHEVRON, 0, 8)),
  'goal-frost': draw(
    FROST_THIN,
    fan(SNOWFLAKE_ARM, 0, 60, 120, 180, 240, 300),
    gem(WHITE, round(0, 0, 9, 6), { table: 0 }),
  ),
  'goal-chained': draw(jewel(PEARL, round(0, 0, 38)), CHAIN),
  'goal-chain': draw(
    jewel(tint(0.62, 0.2, 300), round(-24, -26, 20, 6)),
    jewel(tint(0.75, 0.15, 215), round(-4, -4, 25, 6)),
    jewel(GOLD, round(18, 19, 30, 6)),
  ),
  'goal-make': put(gem(JADE, even('6,-17 6,-6 17,-6 17,6 6,6 6,17')), 32, 32),
  'goal-setOff': draw(spike(ORANGE, star(10, 54, 32)), flat(GOLD, star(10, 42, 27))),
};

/** By the names that the ids above are made of. */
export function obstaclesIn({ board, terrain }: Game): string[] {
  return [
    ...OBSTACLE_KINDS.filter((kind) => board.some((tile) => tile?.kind === kind)),
    ...(terrain?.frost.some(Boolean) ? ['frost'] : []),
    ...(terrain?.chains.length ? ['chain'] : []),
  ];
}
