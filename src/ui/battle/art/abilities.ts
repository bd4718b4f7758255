import { star } from '../../art/geometry';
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
import { BOLT, BOMB, crystal, dagger, drop, FLAME, shield, SKULL, sword } from './motifs';
import {
  BLUE,
  BONE,
  CYAN,
  GOLD,
  GREEN,
  ICE,
  INK,
  JADE,
  LIME,
  ORANGE,
  PEARL,
  PURPLE,
} from './palette';
import { RED, SKY, SLATE, STEEL, WINE, WOOD, YELLOW } from './palette';

const ARROW = draw(
  bar(GOLD, 9, '-34,-6 -26,-28 -4,-38 12,-36'),
  spike(GOLD, '10,-50 34,-30 6,-20'),
);

export const ABILITY_ICONS: Drawings = {
  'fire-bolt': put(FLAME, 0, 0, 25),
  'ice-shard': draw(
    put(crystal(SKY), -24, -16, 25, 0.48),
    put(crystal(SKY), 22, 24, 55, 0.48),
    put(crystal(CYAN), 0, 0, 40, 1.25),
  ),
  lightning: BOLT,
  'wind-gust': draw(
    bar(JADE, 11, '-38,22 14,22 26,31 20,43 6,42'),
    bar(ICE, 11, '-48,2 32,2 45,-9 41,-24 28,-25'),
    bar(PEARL, 11, '-40,-18 0,-18 11,-29 5,-43 -10,-41'),
  ),
  ward: draw(
    gem(SKY, round(0, 0, 48, 6), { table: 0.78 }),
    gem(BLUE, round(0, 0, 35, 6), { table: 0 }),
    spike(ICE, star(4, 29, 10)),
  ),
  transmute: draw(jewel(GREEN, round(-22, 20, 24, 10)), jewel(RED, round(24, 14, 26, 8)), ARROW),
  meteor: draw(
    gem(RED, '-34,-6 8,-44 6,-28 48,-48 28,-6 44,-8 6,34', { table: 0.6 }),
    spike(YELLOW, '-26,-4 30,-30 4,26'),
    jewel(WOOD, round(-17, 17, 30, 7)),
  ),

  slash: draw(
    spike(RED, '-46,-22 -14,-44 -30,-14 -16,20 20,44 -24,34 -44,8'),
    put(sword(PEARL), 4, -2, 42, 0.95),
  ),
  'shield-bash': draw(
    spike(YELLOW, star(7, 33, 15, [18, -17])),
    put(shield(STEEL, BLUE), -9, 8, -16, 0.86),
  ),
  'crushing-blow': put(
    draw(
      bar(WOOD, 12, '0,-10 0,56'),
      gem(STEEL, even('36,-42 36,-2')),
      both(bar(GOLD, 10, '34,-46 34,2')),
    ),
    0,
    2,
    38,
    0.92,
  ),
  'shield-wall': draw(
    both(put(shield(STEEL, SLATE), 25, -6, 0, 0.64)),
    put(shield(GOLD, BLUE), 0, 7, 0, 0.84),
  ),
  'war-cry': draw(
    gem(BONE, '-48,-14 -34,8 -14,8 6,-18 28,20 -10,34 -38,22'),
    bar(GOLD, 11, '3,-23 30,24'),
    ...['18,-30 24,-48', '30,-14 46,-26', '38,4 50,2'].map((line) => bar(RED, 9, line)),
  ),
  cleave: put(
    draw(
      bar(WOOD, 10, '0,-46 0,56'),
      both(gem(STEEL, '4,-26 20,-32 28,-48 44,-30 45,-4 28,14 20,-2 4,-8')),
      gem(RED, round(0, -17, 11, 4)),
    ),
    0,
    2,
    28,
    0.92,
  ),
  earthshaker: draw(
    spike(ORANGE, even('0,-48 8,-18 30,-34 18,0 8,44')),
    both(gem(WOOD, '12,-4 46,6 48,42 4,46 14,26 5,14'), gem(BONE, round(38, -18, 9, 5))),
  ),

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
    ARROW,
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

  // An enemy's moves need icons only if they are steps of a combo.
  'soul-mark': draw(spike(PURPLE, star(6, 50, 32)), put(SKULL, 0, 0, 0, 0.58)),
  refract: draw(
    bar(RED, 10, '0,0 46,-22'),
    bar(GREEN, 10, '0,4 49,4'),
    bar(SKY, 10, '0,8 46,30'),
    jewel(PEARL, '-14,-40 22,34 -50,34'),
  ),
  'death-ray': draw(spike(PURPLE, '-24,-24 50,22 22,50'), put(SKULL, -16, -16, -20, 0.66)),
};
