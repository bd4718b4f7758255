import { tint } from '../../art/tint';
import {
  bar,
  both,
  draw,
  even,
  fan,
  flat,
  gem,
  jewel,
  put,
  round,
  spike,
  type Drawings,
} from './draw';
import { crystal, FLAME, glare, SKULL, snowflake } from './motifs';
import { BLUE, BONE, CYAN, GLOW, GOLD, GREEN, ICE, INK, OBSIDIAN, ORANGE, PEARL } from './palette';
import { PURPLE, RED, SKY, VIOLET, WHITE, WINE, YELLOW } from './palette';

const FROST = tint(0.85, 0.05, 260);

/** A boss has the stage to itself, so it may spread beyond the sides of the box. */
export const BOSS_FIGURES: Drawings = {
  wyrm: draw(
    both(
      spike(ORANGE, '12,8 40,-40 70,-22 58,-12'),
      spike(RED, '12,10 40,-40 60,-10 66,8 50,6'),
      spike(WINE, '12,14 40,-40 50,4 44,22 32,14'),
      bar(OBSIDIAN, 4.5, '14,2 40,-41 71,-22'),
      spike(BONE, '37,-41 43,-52 44,-39'),
    ),
    bar(WINE, 10, '10,40 36,43 52,36 57,26'),
    put(FLAME, 59, 17, 12, 0.28),
    gem(WINE, even('16,-8 26,20 28,40 18,48')),
    ...[40, 31, 22].map((y) => gem(ORANGE, even(`13,${y - 5} 11,${y + 4} 0,${y + 8}`))),
    both(
      gem(RED, '20,18 32,24 36,42 20,43'),
      ...[21, 28, 35].map((x) => spike(BONE, `${x - 3},41 ${x + 3},41 ${x + 1},50`)),
      spike(BONE, '8,-31 18,-41 21,-54 28,-38 19,-24'),
      spike(ORANGE, '18,-22 34,-19 24,-13 30,-5 16,-6'),
    ),
    gem(RED, even('15,-8 12,13 0,21')),
    flat(INK, even('12,-6 9,11 0,16')),
    put(FLAME, 0, 7, 0, 0.19),
    both(flat(WHITE, '7,-3 12,-5 9.5,8')),
    gem(RED, even('0,-38 14,-33 22,-20 15,-8'), { table: 0.66 }),
    gem(RED, even('0,-24 7,-18 13,-6 9,0 0,2')),
    spike(GOLD, even('0,-48 5,-34 0,-26')),
    both(flat(INK, '3,-6 8,-9 7,-3')),
    glare(11.5, -21, 1.05),
  ),
  queen: draw(
    both(put(crystal(SKY), 46, 34, 28, 0.36), put(crystal(ICE), 56, 41, 55, 0.2)),
    put(fan(spike(SKY, even('0,-38 8,-22 0,0')), -92, -66, -40, 40, 66, 92), 0, -10),
    gem(BLUE, even('14,-8 30,20 44,48 0,46')),
    gem(PEARL, even('12,-34 18,-20 19,2 10,-4')),
    gem(CYAN, even('6,8 18,28 28,48 12,45 0,50'), { brilliant: true }),
    spike(ICE, even('0,10 9,34 0,50')),
    bar(FROST, 5, '11,-4 22,8 37,1'),
    bar(FROST, 5, '-11,-4 -22,8 -35,2'),
    gem(CYAN, even('0,-5 12,-8 6,10 0,15')),
    both(spike(ICE, '8,-8 23,-12 15,0')),
    bar(PEARL, 3, '39,47 39,-22'),
    put(snowflake(ICE), 39, -31, 0, 0.3),
    put(crystal(ICE), -38, -11, 0, 0.22),
    gem(FROST, even('11,-33 12,-20 6,-11 0,-8'), { table: 0.8, relief: 0.1 }),
    glare(5.6, -22, 0.72, CYAN),
    flat(BLUE, even('0,-15 3.4,-14 0,-12')),
    both(spike(ICE, '7,-30 17,-46 13,-28'), spike(CYAN, '2,-31 9,-50 10,-30')),
    spike(ICE, even('0,-55 5,-33 0,-28')),
    jewel(BLUE, round(0, -33, 4, 4)),
  ),
  lich: draw(
    ...[RED, ORANGE, YELLOW, GREEN, CYAN, BLUE].map((colour, index) =>
      put(fan(put(crystal(colour), 0, -50, 0, 0.24), [-104, -76, -48, 48, 76, 104][index]), 0, -5),
    ),
    gem(OBSIDIAN, even('20,-12 27,20 32,46 20,38 13,50 6,40 0,49')),
    gem(VIOLET, even('11,-8 12,30 0,42')),
    both(
      gem(VIOLET, '17,-6 32,4 38,32 28,24 22,28 16,14'),
      spike(PURPLE, '8,-8 16,-24 30,-38 27,-16 36,-8 22,2'),
      bar(BONE, 4, '27,12 18,23 10,25'),
      bar(BONE, 2.5, '19,21 15,13'),
    ),
    jewel(PEARL, even('0,2 14,26')),
    flat(WHITE, round(0, 18, 4, 4)),
    put(SKULL, 0, -20, 0, 0.43),
    both(flat(GLOW, round(7.5, -19.5, 2.6, 4))),
    gem(GOLD, even('0,-54 5,-42 10,-49 12,-41 19,-48 15,-32 0,-34'), { table: 0.6 }),
    gem(PURPLE, round(0, -39, 4, 4)),
  ),
};
