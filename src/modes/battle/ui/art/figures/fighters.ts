/** The enemies that fight the hero. Each stands on the line y = 48, and has a silhouette of its own. */
import { bar, both, draw, even, fan, flat, gem, jewel, put } from '../../../../../kit/art/draw';
import { round, spike, type Drawings } from '../../../../../kit/art/draw';
import { BLUE, BONE, CYAN, GLOW, GOLD, GREEN, ICE, INK } from '../../../../../kit/art/palette';
import { JADE, LIME, ORANGE, PEARL, PURPLE, RED, ROSE } from '../../../../../kit/art/palette';
import { SLATE, STEEL, TEAL, VIOLET, WHITE, WINE, WOOD } from '../../../../../kit/art/palette';
import { YELLOW } from '../../../../../kit/art/palette';
import { tint } from '../../../../../kit/art/tint';
import { crystal, FLAME, glare, shield, SPEAR } from '../motifs';

const CHITIN = tint(0.42, 0.08, 235);
const BASALT = tint(0.5, 0.025, 300);
const ONYX = tint(0.38, 0.04, 285);
const SHARD = crystal(ORANGE);

export default {
  beetle: draw(
    both(
      bar(CHITIN, 5, '26,8 43,0 49,22'),
      bar(CHITIN, 5.5, '26,22 41,22 46,44'),
      bar(CHITIN, 5.5, '18,30 31,35 32,48'),
      put(SHARD, 29, -17, 42, 0.3),
      put(SHARD, 16, -26, 20, 0.42),
    ),
    put(SHARD, 0, -27, 0, 0.5),
    both(gem(TEAL, '0,-21 18,-18 33,-4 37,15 29,30 0,30', { brilliant: true })),
    both(spike(BONE, '14,27 25,35 20,47 3,50 14,42 8,35')),
    gem(CHITIN, even('0,2 15,4 23,17 16,34 0,39'), { table: 0.68 }),
    spike(GOLD, even('0,-15 6,5 0,14')),
    glare(10, 21, 1.2),
  ),
  brute: draw(
    both(
      gem(BASALT, '6,24 22,22 25,41 29,48 5,48'),
      put(crystal(RED), 31, -36, 24, 0.3),
      put(crystal(RED), 43, -27, 56, 0.2),
    ),
    gem(BASALT, even('18,-30 33,-14 26,14 16,31'), { table: 0.66 }),
    flat(ORANGE, '0,2 -9,9 -17,7 -10,13 -3,11 -5,22 1,28 0,20 4,11 12,16 19,9 11,11'),
    jewel(RED, round(0, 7, 8, 4)),
    both(
      gem(BASALT, '31,-8 45,-10 47,18 33,18'),
      gem(BASALT, '19,-27 36,-31 49,-17 44,-2 26,-3', { brilliant: true }),
      gem(BASALT, '29,13 45,11 52,24 49,41 31,43 24,28', { brilliant: true }),
      flat(ORANGE, '30,31 38,28 47,30 38,31'),
    ),
    gem(tint(0.6, 0.025, 300), even('9,-39 16,-29 15,-12'), { table: 0.7 }),
    gem(BASALT, even('17,-16 12,-4')),
    both(spike(BONE, '8,-14 13,-22 14,-13')),
    glare(7, -26, 0.9),
  ),
  leech: draw(
    spike(RED, '34,38 39,24 50,14 49,32 42,44'),
    ...(
      [
        [ORANGE, 33, 38, 10],
        [YELLOW, 20, 36, 12],
        [GREEN, 4, 34, 14],
        [CYAN, -11, 25, 16],
        [BLUE, -15, 8, 18],
      ] as const
    ).map(([colour, x, y, radius]) => gem(colour, round(x, y, radius), { brilliant: true })),
    put(
      draw(
        both(
          bar(PURPLE, 4, '10,-14 19,-26'),
          gem(GLOW, round(21, -27, 6.5)),
          flat(
            INK,
            even('0,-4 1.8,0 0,4').map(([x, y]) => [x + 21, y - 27]),
          ),
        ),
        gem(PURPLE, round(0, 0, 25, 10), { brilliant: true, table: 0.72 }),
        flat(INK, round(0, 1, 17, 10)),
        flat(WINE, round(0, 1, 6)),
        put(fan(flat(WHITE, even('4.5,-16.5 0,-7')), 0, 45, 90, 135, 180, 225, 270, 315), 0, 1),
      ),
      -3,
      -15,
      10,
    ),
  ),
  sentinel: draw(
    both(
      gem(ONYX, '3,18 16,16 17,40 22,48 3,48'),
      spike(
        CYAN,
        even('0,0 5,10 0,36').map(([x, y]) => [x + 37, y + 10]),
      ),
    ),
    gem(ONYX, even('24,-20 22,-2 12,14 18,24 0,30'), { relief: 0.2 }),
    bar(GOLD, 4, '-17,-14 0,2 17,-14'),
    bar(GOLD, 4, '-14,15 14,15'),
    jewel(CYAN, round(0, 2, 6.5, 4)),
    both(
      gem(ONYX, '29,-2 44,-2 45,16 37,21 29,16', { relief: 0.2 }),
      gem(ONYX, '20,-23 34,-28 47,-40 49,-14 40,-5 24,-8', { relief: 0.2 }),
      bar(GOLD, 3.5, '24,-8 40,-5 49,-14'),
      spike(GOLD, '10,-38 20,-49 14,-26'),
    ),
    gem(ONYX, even('0,-51 13,-39 13,-23 0,-14'), { relief: 0.22 }),
    flat(CYAN, even('0,-34 11,-36 10,-31 2,-28 0,-19')),
    flat(WHITE, round(0, -31, 3, 4)),
  ),
  cultist: draw(
    gem(VIOLET, even('14,-8 22,22 30,48 12,45 0,49'), { table: 0.6 }),
    bar(GOLD, 6, '0,8 0,46'),
    both(
      gem(VIOLET, '13,-6 26,2 35,-9 44,-2 36,26 20,16'),
      bar(BONE, 6, '40,-6 40,-22'),
      put(FLAME, 40, -32, 0, 0.21),
    ),
    gem(VIOLET, '6,-51 18,-34 24,-14 16,2 0,9 -16,2 -24,-14 -16,-36', { table: 0.75 }),
    gem(PEARL, even('0,-37 13,-28 18,-14 11,-1 0,4'), { table: 0.8, brilliant: true }),
    flat(INK, even('0,-33 10,-26 14.5,-14 9,-3.5 0,0')),
    put(fan(flat(PURPLE, even('4,-16 0,-9')), -35, 0, 35, 145, 180, 215), 0, -16),
    glare(6, -16, 0.8, ROSE),
    jewel(ROSE, round(0, 16, 8, 6)),
  ),
  urchin: put(
    draw(
      fan(spike(PEARL, even('0,-49 7,-26 0,-16')), -108, -72, -36, 0, 36, 72, 108),
      fan(spike(ROSE, even('0,-44 8,-24 0,-14')), -126, -90, -54, -18, 18, 54, 90, 126),
      both(gem(WINE, '6,24 18,22 22,37 6,37')),
      gem(ROSE, round(0, 2, 28, 12), { brilliant: true, table: 0.7 }),
      glare(11, 0, 1.4, WHITE),
      both(flat(INK, round(10, 0.5, 2.6))),
      flat(INK, even('0,11 7,12 12,20 0,19')),
      both(flat(WHITE, '2,19 5,13.5 8,19.4')),
    ),
    0,
    11,
  ),
  mender: draw(
    bar(WOOD, 4, '37,48 37,4'),
    gem(JADE, even('12,10 20,32 24,47 0,49')),
    bar(JADE, 7, '13,19 25,27 37,22'),
    bar(JADE, 7, '-13,19 -24,28 -31,22'),
    spike(LIME, '-32,22 -44,14 -46,0 -33,8'),
    gem(BONE, even('17,-12 18,6 10,17 0,19'), { table: 0.75 }),
    glare(8, 2, 0.95, LIME),
    flat(INK, '-6,10 1,11.5 8,8 3,14 -2,14'),
    put(
      draw(
        gem(JADE, even('10,-22 28,-13 41,6 30,12 0,13'), { brilliant: true }),
        ...[
          [-22, 1, 5],
          [0, -10, 6.5],
          [20, 0, 5],
        ].map(([x, y, radius]) => gem(ICE, round(x, y, radius, 6))),
      ),
      -2,
      -20,
      -7,
    ),
    bar(LIME, 7, '37,-6 37,14'),
    bar(LIME, 7, '27,4 47,4'),
    jewel(GOLD, round(0, 30, 6, 4)),
  ),
  guard: draw(
    put(SPEAR, -38, 0),
    both(gem(SLATE, '3,24 17,24 18,41 23,48 3,48')),
    gem(SLATE, even('22,-14 21,12 17,29')),
    bar(WINE, 7, '-19,18 19,18'),
    bar(SLATE, 9, '-24,-4 -27,12 -37,10'),
    both(gem(STEEL, '14,-18 29,-18 35,-5 18,0')),
    gem(STEEL, round(-38, 10, 6.5, 6)),
    gem(RED, '-3,-38 -2,-49 12,-52 25,-42 27,-28 14,-40'),
    gem(STEEL, even('0,-43 12,-39 16,-28 14,-12 0,-7'), { table: 0.66 }),
    flat(INK, even('13,-30 12,-22 3,-21 2.5,-10')),
    glare(6.5, -26, 0.7),
    put(draw(shield(STEEL, BLUE), jewel(GOLD, round(0, -4, 16, 4))), 21, 17, 0, 0.68),
  ),
} satisfies Drawings;
