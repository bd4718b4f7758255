/** The relics that make the board pay, or bend its rules. */
import { bar, both, draw, even, fan, flat, gem, jewel, oval } from '../../../../../kit/art/draw';
import { put, round, spike, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { BLUE, BONE, CYAN, GOLD, GREEN, ICE, INK, JADE } from '../../../../../kit/art/palette';
import { ORANGE, PEARL, PURPLE, RED, ROSE, SKY, SLATE } from '../../../../../kit/art/palette';
import { STEEL, VIOLET, WHITE, WOOD, YELLOW } from '../../../../../kit/art/palette';
import { tint } from '../../../../../kit/art/tint';
import { BOLT, crystal, dagger, drop, FLAME, heart, PICK, twinkle } from '../motifs';

export default {
  'focusing-lens': draw(
    bar(WOOD, 13, '14,14 43,43'),
    gem(GOLD, round(-10, -10, 38, 10), { table: 0.8 }),
    jewel(CYAN, round(-10, -10, 27, 10)),
  ),
  'amethyst-dirk': put(dagger(PURPLE), 0, 0, 35, 1.15),
  'ruby-heart': heart(RED),
  'frost-bell': draw(
    gem(BLUE, round(0, 36, 12)),
    gem(PEARL, round(0, -39, 10)),
    jewel(ICE, even('12,-34 24,-20 28,12 42,32')),
  ),
  'river-stone': draw(
    jewel(SLATE, '-42,4 -24,-26 12,-32 40,-10 40,20 -30,26'),
    bar(CYAN, 10, '-47,34 -28,24 -9,34 10,24 29,34 47,24'),
  ),
  'ember-censer': draw(
    put(FLAME, 0, -18, 0, 0.64),
    gem(GOLD, even('6,28 22,47')),
    gem(GOLD, even('42,2 32,24 12,34')),
    gem(RED, round(0, 17, 9, 4)),
  ),
  'storm-glass': draw(
    gem(GOLD, even('18,24 32,47')),
    gem(VIOLET, round(0, -8, 39, 12), { brilliant: true }),
    put(BOLT, 0, -8, 0, 0.6),
  ),
  'avalanche-charm': draw(
    spike(SKY, '22,-16 49,40 -4,40'),
    spike(SLATE, '-10,-44 32,40 -49,40'),
    spike(PEARL, '-10,-44 9,-6 -2,-12 -12,0 -18,-12 -28,-6'),
    flat(WHITE, star(4, 14, 4, [28, -32])),
  ),
  'healing-moss': draw(
    put(fan(put(drop(GREEN), 0, -30, 0, 0.6), -52, 52, 0), 0, 16),
    gem(JADE, even('18,10 40,24 44,42')),
    gem(ROSE, star(5, 16, 9, [0, 20])),
  ),
  'powder-horn': draw(
    gem(BONE, '-46,40 -14,16 0,-26 38,-4 14,32 -14,44'),
    bar(WOOD, 12, '-4,-29 42,-3'),
    put(FLAME, 27, -31, 25, 0.38),
  ),
  abacus: draw(
    ...(
      [
        [RED, -21, [-22, -6, 22]],
        [YELLOW, 0, [-22, 6, 22]],
        [CYAN, 21, [-22, -6, 10]],
      ] as const
    ).map(([colour, y, beads]) =>
      draw(bar(BONE, 3, `-38,${y} 38,${y}`), ...beads.map((x) => gem(colour, round(x, y, 9, 6)))),
    ),
    both(bar(WOOD, 10, '40,-44 40,46')),
    bar(WOOD, 10, '-46,-39 46,-39'),
    bar(WOOD, 10, '-46,39 46,39'),
  ),
  crucible: draw(
    jewel(RED, round(-15, -27, 17)),
    jewel(BLUE, round(17, -30, 17, 5)),
    both(bar(SLATE, 10, '20,32 30,48')),
    gem(SLATE, even('36,-10 43,14 26,38'), { table: 0.66 }),
    bar(ORANGE, 12, '-44,-9 44,-9'),
    spike(YELLOW, '-22,-8 -2,-8 -6,16 -12,22 -18,12'),
  ),
  'star-chart': draw(
    gem(tint(0.42, 0.16, 265), even('38,-34 38,34'), { table: 0.88 }),
    flat(ICE, '-22,17 -6,-13 18,9 16,11 -5,-9 -20,19'),
    twinkle(YELLOW, -20, 17, 12),
    twinkle(YELLOW, 19, 11, 13),
    spike(YELLOW, star(5, 17, 8, [-4, -13])),
    both(bar(BONE, 13, '41,-43 41,43')),
  ),
  'loaded-die': draw(
    gem(WHITE, '0,-48 42,-25 0,-2 -42,-25', { table: 0.82 }),
    gem(PEARL, '-42,-25 0,-2 0,48 -42,24', { table: 0.82 }),
    gem(STEEL, '42,-25 42,24 0,48 0,-2', { table: 0.82 }),
    flat(RED, oval(0, -25, 13, 8)),
    ...[
      [-30, -4],
      [-12, 26],
      [11, 9],
      [31, -3],
      [11, 29],
      [31, 17],
    ].map(([x, y]) => flat(INK, oval(x, y, 5.5, 6.5))),
  ),
  lodestone: draw(
    bar(RED, 22, '-27,18 -29,-14 -14,-35 14,-35 29,-14 27,18'),
    both(gem(PEARL, '16,14 38,14 37,36 15,36')),
    twinkle(CYAN, 0, 38, 14),
  ),
  'miners-pick': draw(put(PICK, 0, 2, 35, 0.95), jewel(CYAN, round(30, 36, 12, 5))),
  'jesters-mask': draw(
    both(spike(PURPLE, '2,-4 14,-32 36,-36 45,-14 32,-20 27,2'), gem(GOLD, round(44, -8, 7))),
    spike(GREEN, even('0,-46 15,-6')),
    gem(GOLD, round(0, -44, 7)),
    gem(PEARL, even('27,-8 28,18 15,40 0,48'), { table: 0.78 }),
    both(flat(INK, '5,10 13,1 22,10 13,8')),
    flat(RED, even('0,26 18,18 10,33 0,37')),
  ),
  'prism-crown': draw(
    ...(
      [
        [RED, -36, -2, -20],
        [BLUE, 36, -2, 20],
        [YELLOW, -19, -8, -9],
        [CYAN, 19, -8, 9],
        [GREEN, 0, -14, 0],
      ] as const
    ).map(([colour, x, y, lean]) => put(crystal(colour), x, y, lean, 0.7)),
    gem(GOLD, even('0,8 40,14 35,40'), { table: 0.7 }),
    gem(PURPLE, round(0, 25, 12, 4)),
  ),
} satisfies Drawings;
