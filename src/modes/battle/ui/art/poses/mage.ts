import { bar, both, draw, even, gem, jewel, put, spike } from '../../../../../kit/art/draw';
import type { Drawing } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { BLUE, CYAN, GOLD, ICE, ORANGE, PEARL, SKIN } from '../../../../../kit/art/palette';
import { SLATE, WHITE, WOOD, YELLOW } from '../../../../../kit/art/palette';
import type { Tint } from '../../../../../kit/art/tint';
import { FACE, FLAME, twinkle } from '../motifs';
import { eyes, hand, nod, type Pose, type Poses } from './rig';

const staff = (stone: Tint, light: Drawing = []): Drawing =>
  draw(
    bar(WOOD, 4.5, '0,31 0,-33'),
    put(light, 0, -48),
    bar(GOLD, 3.5, '-9,-45 -6,-34 6,-34 9,-45'),
    put(jewel(stone, even('0,-17 9,0 0,12')), 0, -47),
  );

const BLAZING = staff(CYAN, put(spike(ICE, star(6, 20, 8)), 0, 0, 30));

const HAT = draw(
  gem(BLUE, '-17,-20 -11,-40 -4,-50 -22,-44 -8,-54 6,-48 17,-20'),
  bar(GOLD, 5, '-16,-23 16,-23'),
  gem(BLUE, even('0,-21 18,-21 30,-13 0,-14'), { table: 0.5 }),
  spike(YELLOW, star(5, 6.5, 3, [1, -34])),
);

const face = (pose: Pose, skull = FACE): Drawing =>
  draw(
    skull,
    gem(PEARL, even('0,1 16,-3 15,14 0,36'), { table: 0.4 }),
    both(spike(PEARL, '0,0 8,-1 15,7 4,6')),
    eyes(pose, 6.5, -7),
  );

const BALD = draw(
  both(spike(PEARL, '13,-20 23,-17 19,-11 22,-5 14,-3')),
  gem(SKIN, even('7,-26 15,-19 16,-3 9,7 0,9'), { table: 0.82, relief: 0.1 }),
);

export const MAGE: Poses = {
  stand: draw(
    put(staff(CYAN), 37, 17),
    gem(BLUE, even('14,4 21,28 26,48')),
    bar(GOLD, 4, '-25,46 25,46'),
    gem(BLUE, '12,7 33,12 33,28 17,22'),
    gem(BLUE, '-12,7 -32,14 -32,29 -17,22'),
    hand(37, 17),
    hand(-35, 18),
    gem(ORANGE, star(4, 11, 4.5, [-38, 2]), { table: 0 }),
    face('stand'),
    HAT,
  ),
  cast: draw(
    gem(BLUE, '-8,8 -30,-2 -36,13 -12,22'),
    hand(-36, 1),
    put(FLAME, -39, -15, -14, 0.24),
    gem(BLUE, '-8,5 19,6 24,28 31,48 -38,48 -22,30'),
    bar(GOLD, 4, '-36,46 30,46'),
    put(BLAZING, 31, 17, 32),
    gem(BLUE, '15,8 33,2 37,19 20,23'),
    hand(38, 7),
    nod(draw(face('cast'), HAT), 4, 2, 7),
  ),
  flinch: draw(
    gem(BLUE, '-18,8 -37,3 -42,18 -22,23'),
    hand(-43, 6),
    gem(BLUE, '-23,6 4,4 17,26 30,44 18,48 -26,48 -27,28'),
    bar(GOLD, 4, '-25,46 18,46 29,42'),
    nod(draw(face('flinch', BALD), put(HAT, -3, -13, -16, 0.9)), -10, 3, -13),
    put(staff(CYAN), 27, 17, -8),
    gem(BLUE, '3,9 21,8 24,24 8,23'),
    hand(26, 13),
  ),
  victory: draw(
    put(BLAZING, 36, 7, 8, 0.94),
    gem(BLUE, '10,7 29,-11 41,3 18,21'),
    gem(BLUE, '-10,7 -29,-11 -41,3 -18,21'),
    gem(BLUE, even('14,4 20,28 30,48')),
    bar(GOLD, 4, '-28,46 28,46'),
    hand(38, -9),
    hand(-38, -9),
    twinkle(ORANGE, -42, -28, 11),
    twinkle(YELLOW, -31, -42, 6),
    twinkle(WHITE, 50, 22, 5),
    nod(draw(face('victory'), HAT), 0, 0, -5),
  ),
  defeat: draw(
    put(staff(SLATE), 33, 21, 12, 0.88),
    gem(BLUE, '-10,17 12,18 19,33 28,37 29,48 -32,48 -22,36'),
    bar(GOLD, 4, '-30,46 28,46'),
    gem(BLUE, '12,21 29,12 33,27 18,33'),
    hand(34, 16),
    nod(put(face('defeat', BALD), 0, 0, 0, 0.92), 5, 14, 16),
    put(HAT, -29, 56, -10, 0.66),
  ),
};
