/** A grotto: stalactites over a still lake, and crystals growing from every wall. */
import { both, draw, even, flat, flip, oval, type Drawing } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { tint, type Tint } from '../../../../../kit/art/tint';
import { rock, shards, type Backdrop } from './backdrop';

const WALL = tint(0.2, 0.05, 290);
const STONE = tint(0.25, 0.05, 290);
const VIOLET_GLASS = tint(0.39, 0.15, 305);
const GREEN_GLASS = tint(0.4, 0.08, 200);
const GLINT = tint(0.51, 0.1, 215);

const STALACTITES = draw(
  rock(STONE, '8,-52 34,-52 22,-18', 0),
  rock(STONE, '-24,-52 6,-52 -8,2', 0),
  rock(STONE, '-56,-52 -20,-52 -42,30', 0),
  shards(GREEN_GLASS, [-24, -54, 166, 0.62]),
  shards(VIOLET_GLASS, [6, -54, 172, 0.42]),
);

const cluster = (tall: Tint, short: Tint): Drawing =>
  draw(
    shards(short, [2, 52, 26, 0.52]),
    shards(tall, [-43, 52, 0, 1.25], [-26, 54, 18, 0.92]),
    shards(short, [-44, 58, 36, 0.68]),
    rock(STONE, '-24,52 -14,42 8,44 20,52'),
  );

export const CRYSTAL_CAVES: Backdrop = {
  air: tint(0.28, 0.08, 280),
  distance: draw(
    shards(
      tint(0.35, 0.11, 295),
      [-20, 34, -34, 0.95],
      [22, 34, 30, 1.05],
      [-12, 32, -12, 1.3],
      [6, 32, 6, 1.55],
    ),
    both(
      flat(
        tint(0.24, 0.065, 285),
        '0,-80 0,-66 12,-52 20,-66 34,-40 44,-60 58,-50 66,-18 74,-44 88,-30 94,0 84,30 200,30 200,-80',
      ),
      flat(WALL, '60,-80 84,-62 94,-36 104,-58 122,-44 134,-8 126,30 200,30 200,-80'),
      shards(tint(0.29, 0.06, 220), [70, 32, -14, 0.46], [106, 32, -8, 0.7]),
    ),
    flat(tint(0.3, 0.07, 225), even('200,28 200,60')),
    ...[
      [0, 32, 38],
      [-8, 37, 24],
      [6, 42, 13],
      [-92, 35, 16],
      [98, 37, 18],
    ].map(([x, y, reach]) => flat(tint(0.44, 0.08, 225), oval(x, y, reach, 1, 6))),
    flat(WALL, '-200,40 -130,42 -84,50 -30,47 24,51 76,47 128,42 200,40 200,80 -200,80'),
    ...[
      [-52, -22],
      [48, -12],
      [-78, 6],
      [30, -34],
      [112, -20],
      [-112, -16],
    ].map(([x, y]) => flat(GLINT, star(4, 2.4, 0.7, [x, y]))),
  ),
  topLeft: STALACTITES,
  topRight: flip(STALACTITES),
  bottomLeft: cluster(VIOLET_GLASS, GREEN_GLASS),
  bottomRight: flip(cluster(GREEN_GLASS, VIOLET_GLASS)),
};
