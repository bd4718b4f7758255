import { bar, both, draw, even, flat, gem, jewel, put } from '../../../../../kit/art/draw';
import { round, spike, type Drawing } from '../../../../../kit/art/draw';
import { GOLD, INK, ORANGE, PEARL, RED, SLATE, STEEL } from '../../../../../kit/art/palette';
import { WHITE, WINE, WOOD, YELLOW } from '../../../../../kit/art/palette';
import { FACE, shield, sword, twinkle } from '../motifs';
import { eyes, hand, kneeling, lean, lunging, nod, reeling, type Pose, type Poses } from './rig';

const LEGS = both(gem(SLATE, '2,28 15,28 16,42 21,48 2,48'));

const CHEST = draw(
  gem(STEEL, even('19,4 17,22 15,33')),
  bar(WOOD, 6, '-16,28 16,28'),
  both(gem(GOLD, '13,2 26,1 31,13 17,17')),
);

const SHIELD = draw(shield(GOLD, RED), jewel(PEARL, round(0, -4, 15, 4)));

const swordInHand = (x: number, y: number, degrees: number, scale: number): Drawing =>
  draw(put(put(sword(PEARL), 0, -36), x, y, degrees, scale), hand(x, y));

const head = (pose: Pose): Drawing =>
  draw(
    FACE,
    gem(ORANGE, even('0,0 16,-3 15,11 7,18 0,24'), { table: 0.45 }),
    put(flat(INK, even(pose === 'cast' || pose === 'victory' ? '5.5,3 3,11' : '4,4 2.5,7')), 2, 0),
    eyes(pose, 7, -7),
    both(spike(PEARL, '14,-30 24,-35 26,-51 32,-33 18,-19')),
    gem(STEEL, even('0,-39 12,-35 19,-24 19,-13 0,-15')),
    bar(GOLD, 5, '-19,-15 19,-15'),
    bar(GOLD, 4.5, '0,-39 2.5,-26 2.5,-5'),
  );

export const WARRIOR: Poses = {
  stand: draw(
    gem(WINE, even('20,4 30,45')),
    LEGS,
    CHEST,
    swordInHand(-33, 20, -8, 0.68),
    head('stand'),
    put(SHIELD, 30, 24, 6, 0.5),
  ),
  cast: draw(
    gem(WINE, '-12,4 16,8 4,38 -30,36 -38,26 -50,22'),
    lunging(SLATE),
    bar(STEEL, 9, '20,16 36,14'),
    lean(CHEST, 1, 1, 10),
    nod(head('cast'), 5, 3, 7),
    swordInHand(39, 13, 38, 0.62),
    put(SHIELD, -22, 21, -14, 0.42),
  ),
  flinch: draw(
    gem(WINE, '-28,8 8,6 18,42 -34,45'),
    reeling(SLATE),
    swordInHand(-37, 29, -20, 0.56),
    lean(CHEST, -5, 2, -10),
    nod(head('flinch'), -10, 6, -11),
    put(SHIELD, 25, 4, -12, 0.62),
  ),
  victory: draw(
    gem(WINE, '-20,4 20,4 32,44 4,41 -22,46 -46,36'),
    LEGS,
    both(bar(STEEL, 9, '22,11 35,7 38,-4')),
    CHEST,
    nod(head('victory'), 0, 0, -4),
    swordInHand(-39, -7, -6, 0.53),
    put(SHIELD, 41, -10, 12, 0.4),
    twinkle(WHITE, -45, -50, 8),
    twinkle(YELLOW, 46, -41, 6),
  ),
  defeat: draw(
    gem(WINE, '-16,14 14,18 12,47 -36,47'),
    put(SHIELD, -36, 33, -24, 0.34),
    kneeling(SLATE),
    bar(STEEL, 9, '18,27 31,21 37,9'),
    lean(put(CHEST, 0, 4, 0, 0.88), -4, 9, 14),
    nod(put(head('defeat'), 0, 0, 0, 0.94), 3, 14, 17),
    swordInHand(39, 3, 178, 0.48),
  ),
};
