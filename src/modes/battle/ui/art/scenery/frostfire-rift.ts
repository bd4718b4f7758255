/** A chasm with a glacier on one side and lava falls on the other, crossed by a rope bridge. */
import { draw, even, flat, flip, oval, put, round } from '../../../../../kit/art/draw';
import type { Drawing } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { tint } from '../../../../../kit/art/tint';
import { rock, shards, type Backdrop } from './backdrop';

const GLACIER = tint(0.37, 0.08, 235);
const SNOW = tint(0.5, 0.06, 225);
const CINDER = tint(0.24, 0.045, 25);
const LAVA = tint(0.48, 0.18, 33);
const EMBER = tint(0.55, 0.15, 52);
const ROPE = tint(0.42, 0.06, 60);

const FAR_CLIFF = '200,-80 44,-80 34,-54 42,-36 26,-14 30,10 14,34 8,60 200,60';
const NEAR_CLIFF = '200,-80 104,-80 86,-48 94,-24 72,6 76,28 58,60 200,60';

/** A pillar of basalt, with its top still molten. */
const column = (x: number, top: number): Drawing =>
  draw(
    rock(CINDER, `${x - 9},${top} ${x + 9},${top} ${x + 9},54 ${x - 9},54`, 0.6),
    flat(LAVA, oval(x, top, 9, 3, 6)),
  );

export const FROSTFIRE_RIFT: Backdrop = {
  air: tint(0.21, 0.05, 310),
  distance: draw(
    flip(
      draw(
        rock(tint(0.27, 0.07, 250), FAR_CLIFF, 0.7),
        rock(tint(0.3, 0.075, 240), NEAR_CLIFF, 0.6),
      ),
    ),
    flat(
      GLACIER,
      '-104,-80 -86,-48 -94,-24 -72,6 -76,28 -58,60 -70,52 -84,28 -82,6 -102,-22 -96,-48',
    ),
    flat(
      tint(0.44, 0.09, 232),
      '-44,-80 -34,-54 -42,-36 -26,-14 -30,10 -14,34 -8,60 -22,36 -38,12 -35,-12 -50,-36 -42,-54',
    ),
    shards(tint(0.33, 0.075, 235), [-38, 50, 10, 0.6], [-52, 50, -4, 0.9]),
    rock(tint(0.26, 0.08, 22), FAR_CLIFF, 0.7),
    flat(LAVA, '44,-80 34,-54 42,-36 26,-14 30,10 14,34 8,60 21,36 35,11 31,-13 46,-36 38,-54'),
    flat(tint(0.42, 0.16, 30), '56,-80 64,-80 58,-46 62,-20 52,10 56,50 40,50 45,8 54,-22 51,-48'),
    rock(CINDER, NEAR_CLIFF, 0.6),
    flat(LAVA, '124,-80 134,-80 122,-40 128,-8 118,50 102,50 117,-8 113,-42'),
    flat(ROPE, even('0,-25 20,-28 42,-37 42,-34 20,-24.5 0,-21.5')),
    flat(ROPE, even('0,-33 20,-36 40,-45 40,-44 20,-35 0,-32')),
    ...[-30, -18, -6, 6, 18, 30].map((x) =>
      put(flat(ROPE, even('0.4,0 0.4,9')), x, -33 - (x * x) / 130),
    ),
    flat(tint(0.2, 0.035, 10), '0,46 70,42 200,46 200,80 -20,80'),
    flat(tint(0.25, 0.05, 245), '-200,44 -70,42 0,46 -8,56 6,66 -4,80 -200,80'),
    flat(LAVA, '-2,46 4,46 -2,56 14,65 8,80 -8,80 2,67 -11,57'),
    flat(LAVA, '12,64 44,56 80,60 110,46 84,63 44,59'),
    ...[
      [38, -6],
      [74, -34],
      [88, 16],
      [22, 24],
      [146, -12],
    ].map(([x, y]) => flat(EMBER, round(x, y, 1.3, 4))),
    ...[
      [-40, -8],
      [-70, -38],
      [-98, 12],
      [-22, 20],
      [-56, -58],
      [-140, -14],
    ].map(([x, y]) => flat(SNOW, star(6, 2, 0.8, [x, y]))),
  ),
  topLeft: draw(
    ...[
      [22, -28],
      [8, -12],
      [-8, -22],
      [-24, 4],
      [-42, 22],
    ].map(([x, tip]) => rock(GLACIER, `${x - 8},-52 ${x + 8},-52 ${x},${tip}`, 0)),
  ),
  topRight: draw(
    rock(CINDER, '-18,-52 24,-52 12,-32 0,-36'),
    rock(CINDER, '12,-52 54,-52 54,-8 40,-14 28,-34'),
    flat(LAVA, '38,-15 42,-13 40,2'),
    flat(EMBER, '40,6 42,11 40,14 38,11'),
  ),
  bottomLeft: draw(
    rock(GLACIER, '-54,54 -46,-20 -22,54', 0),
    rock(GLACIER, '-40,54 -20,8 -8,54', 0),
    rock(GLACIER, '-16,54 4,30 6,54', 0),
    flat(tint(0.44, 0.055, 230), '-52,52 -52,40 -34,38 -14,46 6,45 22,52'),
  ),
  bottomRight: draw(column(43, -6), column(26, 14), column(40, 32), column(9, 36)),
};
