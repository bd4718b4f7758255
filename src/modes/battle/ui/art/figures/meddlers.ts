/** The enemies that meddle with the board. Those that do not fly stand on the line y = 48. */
import { arc, bar, both, draw, even, fan, flat, gem, oval, put } from '../../../../../kit/art/draw';
import { round, spike, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { AMBER, BONE, COPPER, CYAN, GLOW, GOLD, GRANITE } from '../../../../../kit/art/palette';
import { ICE, INK, JADE, LILAC, LIME, MOSS, ORANGE, PEARL } from '../../../../../kit/art/palette';
import { PURPLE, RED, ROSE, SKY, SLATE, VIOLET, WHITE, WINE } from '../../../../../kit/art/palette';
import { WOOD } from '../../../../../kit/art/palette';
import { tint } from '../../../../../kit/art/tint';
import { BOMB, crystal, drop, FLAME, glare } from '../motifs';

const FLINT = tint(0.5, 0.035, 60);
const MALACHITE = tint(0.6, 0.16, 155);
const DUST = tint(0.78, 0.07, 70);
const DUSK = tint(0.5, 0.12, 280);

export default {
  wisp: draw(
    both(
      put(crystal(SKY), 27, 13, 118, 0.36),
      put(crystal(ICE), 33, -7, 80, 0.42),
      put(crystal(SKY), 27, -28, 46, 0.46),
      put(crystal(ICE), 10, -34, 18, 0.24),
    ),
    put(crystal(ICE), 0, -36, 0, 0.32),
    spike(SKY, '-9,14 10,14 9,28 -5,38'),
    spike(ICE, round(-9, 43, 5, 4)),
    spike(ICE, round(16, 37, 3.5, 4)),
    gem(CYAN, even('0,-31 16,-24 22,-7 14,13 0,25'), { brilliant: true, table: 0.68 }),
    glare(9, -7, 1.15, WHITE),
    flat(INK, even('0,4 4,8 0,14')),
  ),
  imp: draw(
    bar(WINE, 4, '-6,34 -24,41 -37,33 -38,22'),
    put(FLAME, -38, 15, 0, 0.24),
    both(
      gem(WINE, '10,6 28,-22 50,-27 44,-12 47,0 36,-1 32,11 24,7', { table: 0.3 }),
      bar(RED, 7, '6,29 14,37 10,45 19,46'),
    ),
    gem(RED, even('11,4 15,22 8,35')),
    gem(ORANGE, even('5,12 8,23 0,32')),
    bar(RED, 6, '-11,11 -22,19 -17,27'),
    bar(RED, 6, '11,11 21,23 32,27'),
    put(BOMB, 36, 20, 0, 0.36),
    both(spike(BONE, '7,-29 17,-36 18,-51 26,-35 18,-22'), spike(RED, '18,-18 35,-21 19,-5')),
    gem(RED, even('0,-33 15,-29 23,-15 17,2 0,11'), { table: 0.72 }),
    glare(9.5, -15, 1.2),
    flat(INK, even('0,-3 14,-7 8,3 0,6')),
    both(flat(WHITE, '3,-3.5 10,-5.6 7,2')),
  ),
  mole: draw(
    put(fan(spike(SLATE, even('0,-45 9,-26 0,-18')), -58, 58, -30, 30, 0), 0, 2),
    gem(FLINT, even('11,-29 25,-18 32,4 33,40'), { brilliant: true, table: 0.72 }),
    gem(DUST, even('0,-10 13,-2 18,14 13,38'), { table: 0.7 }),
    glare(12, -13, 0.95),
    flat(INK, even('0,5 11,5 7,15')),
    both(gem(WHITE, '0,6 5,6 4.5,17 0,17', { relief: 0.08 })),
    spike(ROSE, star(8, 11, 6, [0, -1])),
    gem(RED, round(0, -1, 4, 6)),
    gem(WOOD, '-49,48 -40,35 -18,32 0,36 20,31 40,35 49,48', { table: 0.7 }),
    both(
      gem(FLINT, '24,2 36,10 38,30 22,30'),
      put(
        draw(
          fan(spike(BONE, '-4,-7 -3,-20 2,-30 5,-7'), -34, 34, 0),
          gem(ROSE, round(0, 0, 10.5), { table: 0.6 }),
        ),
        33,
        19,
        22,
      ),
    ),
    gem(SLATE, round(-26, 42, 7, 5)),
    gem(GRANITE, round(-13, 44, 5, 5)),
    gem(SLATE, round(24, 42, 7, 6)),
    gem(GOLD, round(7, 43, 4.5, 4)),
  ),
  toad: draw(
    both(
      gem(MOSS, '26,14 42,8 51,22 45,42 28,44', { brilliant: true }),
      spike(MOSS, '32,48 38,39 52,48'),
      put(crystal(PURPLE), 36, -8, 48, 0.22),
    ),
    put(crystal(PURPLE), 0, -24, 0, 0.26),
    gem(MALACHITE, even('0,-20 22,-17 37,-2 39,16 28,40 0,45'), { brilliant: true, table: 0.74 }),
    gem(tint(0.86, 0.12, 140), even('27,12 22,32 10,42'), { table: 0.7 }),
    flat(JADE, even('0,23 22,19 21,22 0,27')),
    flat(JADE, even('0,32 18,28 16,31 0,36')),
    both(
      bar(MALACHITE, 8, '29,21 30,33 23,43'),
      put(fan(spike(LIME, even('0,-11 3.5,-3 0,2')), 115, 245, 180), 22, 41),
      gem(MALACHITE, round(20, -20, 13)),
      gem(AMBER, round(20, -19, 8.5), { table: 0.7 }),
      flat(INK, oval(20, -18, 6, 2.4, 6)),
      gem(MOSS, '8,-22 14,-32 28,-33 33,-27'),
      flat(INK, round(4.5, -5, 1.6, 4)),
    ),
    flat(INK, even('0,1 22,2 34,10 20,9 0,12')),
    gem(ROSE, '3,6 15,5 18,20 12,26 6,21'),
    put(drop(LIME), 12, 33, 0, 0.12),
  ),
  moth: draw(
    both(
      gem(COPPER, '4,6 30,6 39,22 29,35 24,48 17,33 8,26', { table: 0.66 }),
      gem(BONE, round(24, 20, 6, 6)),
      gem(DUST, '5,-10 24,-30 50,-37 51,-13 39,6 6,8', { brilliant: true, table: 0.72 }),
      gem(VIOLET, round(33, -13, 10.5)),
      flat(GLOW, round(33, -13, 6)),
      flat(INK, round(33, -13, 3.4)),
      put(gem(BONE, even('0,-14 5.5,-4 0,13'), { table: 0 }), 12, -38, 28),
      flat(GLOW, star(4, 5, 1.6, [44, 35])),
      flat(GLOW, star(4, 3, 1, [36, 45])),
      flat(GLOW, star(4, 3, 1, [48, 14])),
    ),
    spike(FLINT, even('6,26 0,42')),
    gem(DUST, even('9,17 7,28')),
    gem(FLINT, even('9,6 10,18')),
    gem(PEARL, star(9, 18, 12, [0, -4]), { table: 0.4 }),
    gem(FLINT, even('0,-29 10,-26 14,-16 7,-6 0,-3'), { table: 0.7 }),
    glare(6.5, -17, 0.9, ROSE),
  ),
  bat: draw(
    ...[13, 22].map((radius) => put(bar(CYAN, 3, arc(radius, 130, 230)), 0, 27)),
    both(
      spike(VIOLET, '8,8 36,-16 52,2 51,28 43,17'),
      spike(LILAC, '8,8 36,-16 43,17 35,32 29,19'),
      spike(VIOLET, '8,4 36,-16 29,19 19,27 8,20'),
      bar(DUSK, 4, '10,8 36,-17 52,2'),
      spike(BONE, '33,-17 39,-26 39,-15'),
      spike(BONE, '3,27 9,26 7,36'),
    ),
    gem(DUSK, even('12,2 14,18 7,29')),
    gem(PEARL, even('11,6 6,18 0,24'), { table: 0 }),
    both(
      gem(DUSK, '3,-20 10,-39 28,-52 30,-29 18,-9', { table: 0.7 }),
      spike(ROSE, '9,-21 14,-35 25,-44 25,-29 17,-16'),
    ),
    gem(DUSK, even('0,-25 13,-21 21,-8 13,7 0,11'), { table: 0.72 }),
    glare(9, -11, 1.1),
    spike(ROSE, even('0,-11 4,-3')),
    flat(INK, even('9,-1 5,7')),
    both(flat(WHITE, '2.5,-1 7.5,-1 5,8')),
  ),
} satisfies Drawings;
