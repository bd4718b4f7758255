/**
 * The heroes, by class. Their heads are large, since on a phone they are no bigger than a gem. They
 * look and lead to the right, where the enemies stand.
 */
import { bar, both, draw, even, flat, gem, jewel, put, round } from '../../../../../kit/art/draw';
import { spike, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { BLUE, CYAN, GOLD, INK, MOSS, OBSIDIAN, ORANGE } from '../../../../../kit/art/palette';
import { PEARL, PURPLE, RED, SKIN, SLATE, STEEL, WINE, WOOD } from '../../../../../kit/art/palette';
import { YELLOW } from '../../../../../kit/art/palette';
import { dagger, FACE, gaze, shield, sword } from '../motifs';

export default {
  mage: draw(
    bar(WOOD, 4.5, '37,48 37,-16'),
    bar(GOLD, 3.5, '28,-28 31,-17 43,-17 46,-28'),
    jewel(
      CYAN,
      even('0,-17 9,0 0,12').map(([x, y]) => [x + 37, y - 30]),
    ),
    gem(BLUE, even('14,4 21,28 26,48')),
    bar(GOLD, 4, '-25,46 25,46'),
    gem(BLUE, '12,7 33,12 33,28 17,22'),
    gem(BLUE, '-12,7 -32,14 -32,29 -17,22'),
    gem(SKIN, round(37, 17, 5.5, 6)),
    gem(SKIN, round(-35, 18, 5.5, 6)),
    gem(ORANGE, star(4, 11, 4.5, [-38, 2]), { table: 0 }),
    FACE,
    gem(PEARL, even('0,1 16,-3 15,14 0,36'), { table: 0.4 }),
    both(spike(PEARL, '0,0 8,-1 15,7 4,6')),
    put(gaze(6.5, -7), 2.5, 0),
    gem(BLUE, '-17,-20 -11,-40 -4,-50 -22,-44 -8,-54 6,-48 17,-20'),
    bar(GOLD, 5, '-16,-23 16,-23'),
    gem(BLUE, even('0,-21 18,-21 30,-13 0,-14'), { table: 0.5 }),
    spike(YELLOW, star(5, 6.5, 3, [1, -34])),
  ),
  warrior: draw(
    gem(WINE, even('20,4 30,45')),
    both(gem(SLATE, '2,28 15,28 16,42 21,48 2,48')),
    gem(STEEL, even('19,4 17,22 15,33')),
    bar(WOOD, 6, '-16,28 16,28'),
    both(gem(GOLD, '13,2 26,1 31,13 17,17')),
    put(sword(PEARL), -36, -4, -8, 0.68),
    gem(SKIN, round(-33, 20, 6, 6)),
    FACE,
    gem(ORANGE, even('0,0 16,-3 15,11 7,18 0,24'), { table: 0.45 }),
    put(flat(INK, even('4,4 2.5,7')), 2, 0),
    put(gaze(7, -7), 2.5, 0),
    both(spike(PEARL, '14,-30 24,-35 26,-51 32,-33 18,-19')),
    gem(STEEL, even('0,-39 12,-35 19,-24 19,-13 0,-15')),
    bar(GOLD, 5, '-19,-15 19,-15'),
    bar(GOLD, 4.5, '0,-39 2.5,-26 2.5,-5'),
    put(draw(shield(GOLD, RED), jewel(PEARL, round(0, -4, 15, 4))), 30, 24, 6, 0.5),
  ),
  rogue: draw(
    gem(RED, '-8,4 -30,-8 -49,-20 -42,-6 -50,-2 -28,4'),
    gem(MOSS, even('17,4 30,42 18,37 0,44')),
    both(gem(OBSIDIAN, '2,28 13,28 16,42 22,48 6,48')),
    gem(OBSIDIAN, even('14,6 12,32')),
    bar(WOOD, 4.5, '-12,10 12,27'),
    bar(WOOD, 5, '-13,29 13,29'),
    gem(GOLD, round(0, 29, 4.5, 4)),
    both(bar(MOSS, 8, '14,11 23,24 33,24')),
    put(dagger(PEARL), 40, 10, 22, 0.52),
    put(dagger(PURPLE), -39, 33, 200, 0.4),
    gem(SKIN, round(-35, 23, 5, 6)),
    gem(SKIN, round(35, 23, 5, 6)),
    gem(MOSS, '-8,-50 10,-42 22,-24 24,-4 12,9 -12,9 -24,-4 -22,-26 -13,-39', { table: 0.75 }),
    flat(INK, even('0,-32 14,-23 18,-6 10,5')),
    flat(SKIN, even('0,-21 13,-19 15,-5')),
    put(gaze(6.5, -12), 2.5, 0),
    flat(INK, even('14,-23 14,-18 0,-13.5')),
    gem(RED, even('0,-7 17,-6 14,6 0,15')),
  ),
} satisfies Drawings;
