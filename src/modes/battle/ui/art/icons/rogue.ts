import { bar, both, draw, even, fan, flat, gem, jewel, put } from '../../../../../kit/art/draw';
import { round, spike, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { BONE, GOLD, GREEN, INK, LILAC, LIME, MOSS, PEARL } from '../../../../../kit/art/palette';
import { PURPLE, RED, SKIN, SLATE, STEEL, VIOLET, WINE } from '../../../../../kit/art/palette';
import { WOOD, YELLOW } from '../../../../../kit/art/palette';
import { AMETHYST, BOMB, dagger, drop, TURNS_INTO } from '../motifs';

const CALTROP = draw(
  fan(spike(STEEL, even('0,-52 19,4 0,14')), 120, 240, 0),
  spike(LIME, even('0,-53 10,-24 0,-16')),
);

export default {
  'venom-dart': draw(
    put(
      draw(
        both(spike(GREEN, '0,20 20,38 20,58 0,46')),
        bar(BONE, 8, '0,-20 0,48'),
        spike(LIME, even('0,-62 16,-22 0,-12')),
      ),
      0,
      -2,
      48,
    ),
    put(drop(LIME), 30, 26, 0, 0.4),
  ),
  'twin-daggers': both(put(dagger(PEARL), 2, 0, 34, 1.1)),
  backstab: draw(put(dagger(RED), 2, -4, 212, 1.15), put(drop(RED), 26, 28, 0, 0.36)),
  ricochet: draw(
    bar(GOLD, 8, '-46,-8 -26,40 2,6'),
    put(fan(spike(STEEL, '0,-36 13,-8 0,2 -8,-12'), 15, 105, 195, 285), 16, -16),
    flat(INK, round(16, -16, 5)),
  ),
  'smoke-bomb': draw(
    ...[
      [-26, -8, 21],
      [26, -12, 22],
      [-2, -26, 23],
    ].map(([x, y, radius]) => gem(PEARL, round(x, y, radius))),
    put(BOMB, -2, 8, 0, 0.85),
  ),
  sleight: draw(
    spike(YELLOW, star(5, 27, 13, [-22, 22])),
    jewel(PURPLE, '24,-14 50,36 -2,36'),
    TURNS_INTO,
  ),
  blackjack: draw(
    put(
      draw(
        bar(WOOD, 11, '0,10 0,52'),
        gem(WINE, even('10,-50 21,-36 19,-12 7,16')),
        bar(GOLD, 8, '-11,16 11,16'),
      ),
      2,
      2,
      40,
    ),
    spike(YELLOW, star(5, 19, 9, [-27, -27])),
  ),
  palm: draw(
    ...['-20,0 -27,-36', '-6,0 -8,-48', '8,0 11,-45', '20,4 29,-30', '-16,30 -36,16 -45,0'].map(
      (finger) => bar(SKIN, 13, finger),
    ),
    gem(SKIN, '-27,-10 28,-8 26,24 14,40 -16,40 -27,22', { table: 0.8, relief: 0.1 }),
    bar(MOSS, 12, '-21,43 19,43'),
    put(AMETHYST, 0, 10, 0, 0.46),
  ),
  'fan-of-knives': put(
    draw(
      fan(
        draw(bar(WINE, 8, '0,-30 0,-4'), spike(PEARL, even('0,-80 10,-46 0,-24'))),
        -38,
        38,
        -19,
        19,
        0,
      ),
      gem(GOLD, round(0, 0, 11)),
    ),
    0,
    35,
  ),
  catalyst: draw(
    gem(PEARL, even('11,-26 11,-10 40,38 34,47'), { table: 0.78 }),
    jewel(LIME, even('16,10 32,39')),
    bar(PEARL, 8, '-17,-25 17,-25'),
    gem(LIME, round(-8, -42, 8)),
    gem(GREEN, round(26, -38, 11)),
    gem(LIME, round(-32, -22, 7)),
  ),
  caltrops: draw(put(CALTROP, 25, -14, 14, 0.62), put(CALTROP, -8, 22, -6, 0.94)),
  shadowstep: draw(
    ...[-24, -2, 20].map((y) => bar(VIOLET, 10, `-49,${y} -18,${y}`)),
    gem(LILAC, '-10,6 18,6 46,26 48,38 -16,38'),
    gem(LILAC, '-12,-36 22,-36 18,16 -14,26'),
    bar(VIOLET, 14, '-18,-38 28,-38'),
    bar(SLATE, 8, '-18,42 49,42'),
    bar(GOLD, 7, '-14,8 20,12'),
  ),
} satisfies Drawings;
