/** The relics that have a price. */
import { bar, both, draw, even, flat, gem, jewel, oval, put } from '../../../../../kit/art/draw';
import { round, spike, type Drawings } from '../../../../../kit/art/draw';
import { BONE, COPPER, CYAN, GOLD, GREEN, ICE, INK, JADE } from '../../../../../kit/art/palette';
import { LILAC, PEARL, PURPLE, RED, SKY, VIOLET, WHITE } from '../../../../../kit/art/palette';
import { WOOD, YELLOW } from '../../../../../kit/art/palette';
import { BOLT, drop, FLAME, glare, twinkle } from '../motifs';

export default {
  'violet-fang': draw(
    gem(PURPLE, '-20,-30 26,-30 26,0 10,28 -24,48 -10,14', { glint: true }),
    bar(GOLD, 15, '-27,-35 33,-35'),
  ),
  'jade-sieve': draw(
    bar(WOOD, 10, '26,-12 50,-22'),
    jewel(GREEN, round(-6, -26, 20, 10)),
    gem(JADE, '-46,-12 36,-12 26,12 6,22 -16,22 -36,12', { table: 0.75 }),
    ...[
      [-27, 2],
      [-12, 1],
      [3, 1],
      [18, 2],
      [-19, 12],
      [-5, 13],
      [10, 12],
    ].map(([x, y]) => flat(INK, round(x, y, 3.6, 6))),
    bar(GOLD, 8, '-49,-12 39,-12'),
    gem(RED, round(-26, 36, 8, 4)),
    gem(YELLOW, round(-5, 42, 8, 4)),
    gem(SKY, round(16, 35, 8, 4)),
  ),
  'moonless-veil': draw(
    gem(VIOLET, even('0,-47 22,-38 33,-10 44,44 26,36 14,47 0,38'), { table: 0.75 }),
    flat(INK, even('0,-24 21,-16 23,2')),
    both(flat(PEARL, '4,-5 11,-11 19,-8 12,-3')),
    gem(LILAC, even('0,3 25,0 19,24 0,38'), { table: 0.3 }),
    bar(GOLD, 6, '-28,-19 0,-27 28,-19'),
    both(spike(PEARL, '0,-22 14,-28 19,-40 12,-52 9,-39 0,-34')),
  ),
  'dragons-lung': draw(
    both(
      gem(RED, '9,-18 22,-32 38,-14 48,20 44,44 12,32', { brilliant: true }),
      put(FLAME, 28, 12, 0, 0.36),
    ),
    both(bar(BONE, 8, '0,-18 17,-4')),
    bar(BONE, 12, '0,-48 0,-14'),
  ),
  'leyden-jar': draw(
    bar(COPPER, 7, '0,-40 0,-18'),
    gem(GOLD, round(0, -41, 9)),
    gem(SKY, even('20,-20 31,-8 31,40 24,47'), { table: 0.8 }),
    bar(WOOD, 10, '-23,-22 23,-22'),
    bar(COPPER, 14, '-32,40 32,40'),
    put(BOLT, 0, 9, 0, 0.48),
    both(twinkle(CYAN, 32, -37, 12)),
  ),
  'glass-blade': draw(
    put(
      draw(
        gem(ICE, '0,-66 14,-46 13,-26 5,-19 13,-12 12,22 -12,22 -14,-46', {
          table: 0.4,
          glint: true,
        }),
        bar(SKY, 10, '0,24 0,52'),
        spike(CYAN, even('0,14 30,22 0,33')),
      ),
      0,
      0,
      -40,
    ),
    spike(ICE, '14,-30 30,-44 28,-22'),
    spike(CYAN, '28,-12 44,-16 36,-2'),
  ),
  'blood-chalice': draw(
    bar(PEARL, 11, '0,8 0,38'),
    gem(PEARL, even('8,33 27,47')),
    gem(PEARL, even('35,-34 32,-6 12,15'), { table: 0.66 }),
    gem(RED, oval(0, -34, 35, 11)),
    spike(RED, '8,-28 26,-30 23,-4 17,2 13,-8'),
    gem(RED, round(0, 22, 9, 4)),
    put(drop(RED), 36, 20, 0, 0.28),
  ),
  'viper-idol': draw(
    gem(GOLD, even('26,34 36,48')),
    gem(JADE, even('14,-44 35,-28 36,-6 12,22'), { table: 0.66 }),
    bar(JADE, 13, '-28,29 28,29'),
    bar(GOLD, 15, '0,-14 0,26'),
    both(spike(WHITE, '3,-14 12,-18 8,2')),
    gem(GOLD, even('9,-44 19,-30 11,-14 0,-10'), { table: 0.7 }),
    glare(8.5, -29, 1, RED),
    flat(RED, even('2,-11 2,0 7,9 0,4')),
  ),
} satisfies Drawings;
