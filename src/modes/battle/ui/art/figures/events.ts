/** What the hero comes upon in each event, by its id. */
import { bar, both, draw, even, fan, flat, gem, jewel, oval } from '../../../../../kit/art/draw';
import { put, round, spike, type Drawing, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { AMBER, BLUE, BONE, COPPER, CYAN, GLOW, GOLD } from '../../../../../kit/art/palette';
import { GRANITE, GREEN, ICE, INK, LILAC, MOSS, ORANGE } from '../../../../../kit/art/palette';
import { PEARL, PURPLE, RED, ROSE, SKIN, SKY, SLATE, STEEL } from '../../../../../kit/art/palette';
import { TEAL, VIOLET, WHITE, WINE, WOOD, YELLOW } from '../../../../../kit/art/palette';
import type { Tint } from '../../../../../kit/art/tint';
import { BOLT, crystal, drop, FACE, FLAME, gaze, glare, padlock, PICK, purse } from '../motifs';
import { die, SKULL, twinkle } from '../motifs';

const mushroom = (cap: Tint, spots: Drawing = []): Drawing =>
  draw(
    gem(BONE, even('5,-44 8,0')),
    gem(cap, even('9,-70 24,-61 33,-44 22,-39 0,-38'), { brilliant: true }),
    spots,
  );

const SPOTS = draw(
  ...[
    [-17, -49, 4.5],
    [0, -59, 6],
    [16, -48, 5],
  ].map(([x, y, radius]) => gem(PEARL, round(x, y, radius, 6))),
);

/** Open, on a wrist that rises from the origin. */
const STONE_HAND = draw(
  bar(GRANITE, 12, '0,0 0,-14'),
  ...[
    '-7,-26 -10,-44',
    '-1,-26 -2,-50',
    '4,-26 6,-48',
    '8,-24 13,-40',
    '-6,-14 -15,-20 -19,-30',
  ].map((finger) => bar(GRANITE, 5.6, finger)),
  gem(GRANITE, even('11,-31 11,-17 6,-9'), { table: 0.75 }),
);

const steam = (x: number, y: number): Drawing => put(bar(PEARL, 4, '0,14 -4,5 3,-5 -1,-15'), x, y);

const coin = (x: number, y: number): Drawing => gem(GOLD, oval(x, y, 7, 3.4, 8));

export default {
  'whispering-well': draw(
    both(bar(WOOD, 6, '28,18 28,-30')),
    bar(WOOD, 4.5, '-34,-17 38,-17 38,-8 46,-8'),
    gem(GRANITE, oval(0, 17, 37, 9), { table: 0.85 }),
    flat(INK, oval(0, 16.5, 30, 6)),
    glare(7, 16, 0.75, CYAN),
    bar(BONE, 2, '0,-17 0,-6'),
    gem(COPPER, even('8,-6 6,6')),
    bar(STEEL, 2.5, '-8.5,-5 8.5,-5'),
    both(put(bar(CYAN, 2.5, '0,10 4,3 -1,-3 2,-10'), 17, 0)),
    ...[-27, -9, 9, 27].map((x) => put(gem(SLATE, even('9,-6 9,7')), x, 41)),
    ...[-24, 0, 24].map((x) => put(gem(GRANITE, even('12.5,-6.5 12.5,6.5')), x, 28.5)),
    gem(TEAL, even('22,-48 43,-25'), { table: 0.7 }),
    bar(GOLD, 4, '-25,-48 25,-48'),
    gem(GREEN, '-46,48 -43,36 -37,42 -32,35 -27,48'),
  ),
  'old-forge': draw(
    gem(GRANITE, '-28,-50 -6,-50 -6,-22 -28,-22'),
    gem(COPPER, '-48,48 -48,-8 -32,-28 -2,-28 14,-8 14,48', { table: 0.84 }),
    ...['-38,-14 -28,-14', '-22,-20 -10,-20', '-4,-12 5,-12'].map((brick) => bar(WOOD, 4, brick)),
    flat(INK, '-38,30 -38,4 -27,-7 -7,-7 4,4 4,30'),
    put(FLAME, -17, 12, 0, 0.38),
    ...[-32, -22, -12, -2].map((x) => gem(ORANGE, round(x, 28, 5, 5))),
    bar(GRANITE, 6, '-48,34 14,34'),
    gem(SLATE, '16,24 34,24 34,38 44,48 6,48 16,38'),
    gem(STEEL, '2,12 52,12 40,24 30,28 8,26', { table: 0.66 }),
    bar(GLOW, 3.5, '12,9.5 36,9.5'),
    bar(WOOD, 4, '30,-12 48,-30'),
    put(gem(STEEL, even('10,-6 10,6')), 29, -11, -135),
    twinkle(YELLOW, 44, 0, 6),
    twinkle(ORANGE, 22, -30, 5),
  ),
  'red-altar': draw(
    spike(WINE, star(8, 34, 22, [0, -16])),
    both(put(STONE_HAND, 24, 14, 10)),
    jewel(RED, round(-27, -8, 10.5, 6)),
    put(drop(RED), 0, -22, 0, 0.2),
    gem(SLATE, even('32,18 32,42')),
    bar(GRANITE, 8, '-44,44 44,44'),
    bar(GRANITE, 9, '-43,15 43,15'),
    gem(RED, even('15,10 15,34 0,43'), { table: 0.75 }),
    put(SKULL, 0, 24, 0, 0.2),
  ),
  'lost-miner': draw(
    put(PICK, -36, 20, -14, 0.36),
    bar(BLUE, 11, '-8,41 24,41'),
    gem(ORANGE, '-24,8 2,8 6,30 -26,30'),
    gem(BLUE, '-19,18 -2,18 5,47 -26,47'),
    bar(ORANGE, 7, '0,13 9,20 17,12'),
    bar(ORANGE, 7, '-22,13 -30,27 -28,38'),
    put(
      draw(
        both(bar(RED, 6, '16,-12 20,2 18,14'), gem(GOLD, round(18, 15, 3, 4))),
        FACE,
        gaze(7, -6),
        flat(INK, even('0,1.5 3,2.5 4,5 0,4')),
        gem(YELLOW, even('7,-35 16,-29 19,-16')),
        bar(AMBER, 4.5, '-23,-15 23,-15'),
        gem(STEEL, round(0, -25, 7)),
        flat(INK, round(0, -25, 4)),
      ),
      -11,
      -1,
      -6,
    ),
    gem(GRANITE, '12,30 20,8 38,2 51,18 50,46 18,48', { brilliant: true }),
    gem(SKIN, round(18, 11, 4.5, 6)),
    gem(SLATE, round(38, -3, 7, 5)),
    put(purse(COPPER), -34, 39, 0, 0.2),
  ),
  'sealed-coffer': draw(
    put(fan(spike(LILAC, even('0,-54 5,-30 0,-10')), -52, -26, 0, 26, 52), 0, 4),
    gem(WINE, even('42,8 39,45'), { table: 0.82 }),
    gem(WINE, even('30,-24 41,-13 43,6'), { table: 0.75 }),
    both(bar(GOLD, 6, '30,-25 40,-13 42,6 38,46'), gem(GOLD, '28,42 42,42 44,49 28,49')),
    bar(GOLD, 6, '-45,7 45,7'),
    ...[
      [-25, 9],
      [25, 9],
      [-20, 33],
      [20, 33],
      [-16, -13],
      [16, -13],
    ].map(([x, y]) => put(padlock(STEEL), x, y, 0, 0.16)),
    put(padlock(GOLD), 0, 12, 0, 0.36),
  ),
  hermit: draw(
    bar(WOOD, 4.5, '39,48 37,-30 43,-42 34,-48 27,-41'),
    put(
      draw(bar(GOLD, 2, '0,-14 0,-6'), gem(GLOW, even('4,-7 6,0 4,7')), bar(COPPER, 3, '-5,8 5,8')),
      26,
      -27,
    ),
    put(
      draw(
        gem(WOOD, even('15,2 26,20 28,40')),
        both(gem(WOOD, '0,36 26,30 38,38 32,48 0,48'), gem(SKIN, round(26, 31, 5, 6))),
        gem(PEARL, even('18,-20 22,-2 14,6')),
        gem(SKIN, even('7,-32 15,-24 16,-3 0,9'), { table: 0.78, relief: 0.1 }),
        gem(PEARL, even('0,-1 16,-5 16,14 8,32 0,47'), { table: 0.4 }),
        both(
          spike(WHITE, '0,-2 8,-3 18,10 4,4'),
          bar(WHITE, 3.6, '3,-17 11,-18 19,-12'),
          flat(INK, '3.5,-11 7.5,-9.5 12,-11 7.5,-7'),
        ),
        gem(COPPER, even('0,-9 3.5,-2 0,0')),
      ),
      -7,
      0,
    ),
  ),
  'hot-spring': draw(
    steam(-22, -18),
    steam(0, -32),
    steam(22, -20),
    ...[
      [-38, 14, 11],
      [-22, 8, 9],
      [26, 7, 11],
      [40, 16, 10],
    ].map(([x, y, radius]) => gem(SLATE, round(x, y, radius, 6))),
    gem(CYAN, oval(0, 26, 46, 18, 12), { table: 0.78 }),
    flat(ICE, oval(2, 23, 22, 7)),
    twinkle(GLOW, 2, 9, 19),
    jewel(ORANGE, round(2, 13, 8, 6)),
    ...[
      [-26, 24, 3.5],
      [28, 26, 4],
      [-15, 5, 2.6],
      [18, 2, 2.4],
    ].map(([x, y, radius]) => gem(ICE, round(x, y, radius))),
    ...[
      [-41, 38, 10],
      [41, 39, 9],
      [-24, 42, 8],
      [25, 42, 8],
      [-8, 44, 6],
      [9, 44, 6.5],
    ].map(([x, y, radius]) => gem(GRANITE, round(x, y, radius, 7))),
  ),
  'storm-crystal': draw(
    both(put(crystal(VIOLET), 27, 28, 42, 0.42), put(crystal(SKY), 16, 18, 18, 0.56)),
    jewel(BLUE, even('0,-51 17,-28 13,40')),
    put(BOLT, 0, -4, 0, 0.4),
    both(put(BOLT, 35, -30, 32, 0.3), twinkle(ICE, 43, -2, 6)),
    gem(SLATE, '-38,48 -28,37 -8,34 12,37 28,35 38,48'),
  ),
  'glowcap-grove': draw(
    put(mushroom(SKY), -26, 44, -14, 0.66),
    put(mushroom(PURPLE, SPOTS), 2, 45, 4, 1.28),
    put(mushroom(GOLD), 30, 46, 14, 0.52),
    put(mushroom(CYAN), -13, 47, -6, 0.32),
    gem(MOSS, '-46,49 -36,42 -10,44 14,41 38,43 46,49'),
    ...[
      [-42, -18, 5],
      [-32, -38, 3.5],
      [43, -34, 4],
      [44, 0, 4.5],
    ].map(([x, y, radius]) => twinkle(ICE, x, y, radius)),
  ),
  'gem-cutter': draw(
    gem(TEAL, even('16,-4 24,30')),
    gem(WOOD, even('8,2 13,30')),
    bar(TEAL, 7, '15,2 27,13 36,3'),
    bar(TEAL, 7, '-15,2 -27,14 -36,6'),
    bar(WOOD, 3.5, '-36,10 -39,-12'),
    put(gem(STEEL, even('9,-4 9,4')), -39, -14, -8),
    both(gem(SKIN, round(36, 4, 4.5, 6))),
    jewel(ROSE, '30,-20 44,-20 50,-12 37,1 24,-12'),
    put(
      draw(
        bar(GOLD, 2.5, '-15,-39 15,-31'),
        gem(LILAC, round(0, -33, 8.5)),
        gem(LILAC, even('10,-28 20,-17 19,2')),
        FACE,
        both(gem(LILAC, '0,-27 12,-25 18,-11 8,-17')),
        gaze(7, -7),
        gem(GOLD, round(7.5, -7, 7.5), { table: 0.75 }),
        flat(ICE, round(7.5, -7, 5)),
        flat(INK, round(7.5, -7, 2.8)),
        flat(WINE, '-4,2.5 0,3.5 4,2 1,5.5'),
      ),
      0,
      -9,
    ),
    both(bar(WOOD, 6, '33,32 35,48')),
    bar(WOOD, 8, '-44,31 44,31'),
    gem(GREEN, round(-24, 22, 5.5, 6)),
    gem(BLUE, round(22, 22, 6, 5)),
    gem(YELLOW, round(33, 23, 4.5, 4)),
  ),
  'last-gambler': draw(
    gem(WINE, even('19,-4 26,28')),
    flat(INK, even('8,-4 6,24')),
    ...[3, 9, 15].map((y) => bar(BONE, 3, `-6,${y} 6,${y}`)),
    bar(WINE, 7, '17,1 29,13 36,2'),
    bar(WINE, 7, '-17,1 -28,14 -22,22'),
    gem(BONE, round(-20, 22, 4.5, 6)),
    gem(BONE, round(37, -1, 4.5, 6)),
    put(die(3), 39, -19, 20, 0.22),
    twinkle(GLOW, 46, -36, 5),
    put(SKULL, 0, -16, 0, 0.36),
    put(
      draw(
        gem(SLATE, even('13,-19 11,0')),
        bar(RED, 4, '-11,-4 11,-4'),
        bar(SLATE, 4.5, '-20,0 20,0'),
      ),
      -2,
      -29,
      -9,
    ),
    both(bar(WOOD, 6, '33,34 36,48')),
    gem(GREEN, even('40,25 47,35'), { table: 0.85 }),
    bar(WOOD, 5, '-46,36 46,36'),
    ...[27, 23, 19, 15].map((y) => coin(-37, y)),
    ...[28, 24].map((y) => coin(28, y)),
    put(die(5), 3, 25, -12, 0.2),
    coin(-14, 46),
    coin(8, 47),
  ),
  'sleeping-dragon': draw(
    gem(AMBER, '-50,48 -40,32 -10,24 26,26 44,34 50,48', { table: 0.8 }),
    ...[
      [-2, -5, -25],
      [40, 3, 50],
      [46, 15, 75],
    ].map(([x, y, degrees]) => put(spike(ORANGE, even('0,-11 6,2')), x, y, degrees)),
    gem(GREEN, '-12,30 -10,4 6,-8 28,-6 44,6 46,26 34,34', { brilliant: true }),
    gem(TEAL, '8,2 14,-32 46,-18 38,-12 40,2 30,-1 24,12', { table: 0.6 }),
    bar(GREEN, 3.5, '8,2 14,-32 46,-18'),
    bar(GREEN, 8, '43,24 42,37 28,42 12,41'),
    spike(ORANGE, '14,34 0,41 14,48'),
    jewel(RED, round(-28, 35, 10, 6)),
    spike(BONE, '-20,-3 -6,-22 -11,1'),
    spike(BONE, '-12,0 5,-12 -5,7'),
    gem(GREEN, '-49,15 -34,9 -26,-4 -10,-4 -1,9 -5,25 -26,29 -47,27', { table: 0.72 }),
    flat(INK, '-27,8 -23,10.5 -17,10.5 -12,7 -16,12.5 -23,12.5'),
    flat(INK, round(-43, 17, 1.6)),
    flat(INK, '-46,23 -28,23 -21,20 -27,25'),
    ...[
      [-38, -8, 0.7],
      [-28, -25, 1],
      [-10, -40, 1.25],
    ].map(([x, y, scale]) => put(bar(ICE, 2.6, '-5,-5 5,-5 -5,5 5,5'), x, y, -10, scale)),
    coin(-43, 45),
    coin(-12, 45),
    twinkle(GLOW, -37, 36, 5),
  ),
} satisfies Drawings;
