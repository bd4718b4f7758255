import { bar, both, draw, even, flat, gem, put, round } from '../../../../../kit/art/draw';
import type { Drawing } from '../../../../../kit/art/draw';
import { GOLD, INK, MOSS, OBSIDIAN, PEARL, PURPLE, RED } from '../../../../../kit/art/palette';
import { SKIN, WHITE, WOOD, YELLOW } from '../../../../../kit/art/palette';
import { dagger, twinkle } from '../motifs';
import { eyes, hand, kneeling, lean, lunging, nod, reeling, type Pose, type Poses } from './rig';

const SCARF = gem(RED, '-8,4 -30,-8 -49,-20 -42,-6 -50,-2 -28,4');
const LEGS = both(gem(OBSIDIAN, '2,28 13,28 16,42 22,48 6,48'));

const CHEST = draw(
  gem(OBSIDIAN, even('14,6 12,32')),
  bar(WOOD, 4.5, '-12,10 12,27'),
  bar(WOOD, 5, '-13,29 13,29'),
  gem(GOLD, round(0, 29, 4.5, 4)),
);

const arm = (line: string): Drawing => bar(MOSS, 8, line);

const LONG_DAGGER = put(dagger(PEARL), 0, -14, 0, 0.52);
const SHORT_DAGGER = put(dagger(PURPLE), 0, -11, 0, 0.4);

const holding = (blade: Drawing, x: number, y: number, degrees: number): Drawing =>
  draw(put(blade, x, y, degrees), hand(x, y));

const head = (pose: Pose): Drawing =>
  draw(
    gem(MOSS, '-8,-50 10,-42 22,-24 24,-4 12,9 -12,9 -24,-4 -22,-26 -13,-39', { table: 0.75 }),
    flat(INK, even('0,-32 14,-23 18,-6 10,5')),
    flat(SKIN, even('0,-21 13,-19 15,-5')),
    eyes(pose, 6.5, -12),
    flat(
      INK,
      even(pose === 'stand' || pose === 'cast' ? '14,-23 14,-18 0,-13.5' : '14,-23 14,-18'),
    ),
    gem(RED, even('0,-7 17,-6 14,6 0,15')),
  );

export const ROGUE: Poses = {
  stand: draw(
    SCARF,
    gem(MOSS, even('17,4 30,42 18,37 0,44')),
    LEGS,
    CHEST,
    both(arm('14,11 23,24 33,24')),
    holding(LONG_DAGGER, 35, 23, 22),
    holding(SHORT_DAGGER, -35, 23, 200),
    head('stand'),
  ),
  cast: draw(
    put(SCARF, 7, 4, -4, 1.1),
    gem(MOSS, '-4,9 20,13 6,36 -16,33 -26,36 -44,27'),
    lunging(OBSIDIAN),
    arm('0,14 -16,19 -29,13'),
    holding(SHORT_DAGGER, -31, 12, 250),
    lean(CHEST, 2, 1, 20),
    arm('19,18 38,16'),
    holding(LONG_DAGGER, 39, 16, 82),
    nod(head('cast'), 10, 5, 10),
  ),
  flinch: draw(
    put(SCARF, -5, 8, 22, 0.9),
    gem(MOSS, '-26,8 8,4 24,34 10,34 -8,44 -22,38 -36,42'),
    reeling(OBSIDIAN),
    lean(CHEST, -5, 1, -13),
    nod(head('flinch'), -11, 4, -15),
    arm('3,11 20,21 31,15'),
    arm('-19,18 -3,26 12,16'),
    holding(LONG_DAGGER, 33, 13, -26),
    holding(SHORT_DAGGER, 14, 14, 38),
  ),
  victory: draw(
    put(SCARF, 0, 0, 6),
    gem(MOSS, '-17,4 17,4 26,42 12,38 -4,44 -24,37 -44,38'),
    LEGS,
    arm('12,12 29,4 35,-10'),
    CHEST,
    arm('-13,11 -29,19 -18,27'),
    holding(SHORT_DAGGER, -16, 28, 235),
    holding(LONG_DAGGER, 36, -13, 10),
    nod(head('victory'), -1, 0, -7),
    twinkle(WHITE, 46, -49, 8),
    twinkle(YELLOW, 51, -12, 5),
    twinkle(YELLOW, -33, -38, 6),
  ),
  defeat: draw(
    gem(MOSS, '-12,16 14,20 12,46 -14,43 -34,47'),
    gem(RED, '-6,14 -22,22 -32,42 -24,38 -20,45 -14,28'),
    kneeling(OBSIDIAN),
    lean(put(CHEST, 0, 4, 0, 0.88), -3, 9, 20),
    arm('14,28 26,33 30,43'),
    hand(31, 44),
    put(LONG_DAGGER, 49, 16, 192, 0.82),
    put(SHORT_DAGGER, -25, 47, 268, 0.85),
    nod(put(head('defeat'), 0, 0, 0, 0.94), 7, 17, 22),
  ),
};
