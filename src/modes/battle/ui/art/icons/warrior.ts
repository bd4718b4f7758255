import { bar, both, draw, even, fan, gem, jewel, put, round } from '../../../../../kit/art/draw';
import { spike, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { BLUE, BONE, GOLD, ORANGE, PEARL, RED, SLATE, STEEL } from '../../../../../kit/art/palette';
import { WOOD, YELLOW } from '../../../../../kit/art/palette';
import { FLAME, shield, SKULL, sword, twinkle } from '../motifs';

export default {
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
  'flint-strike': draw(
    put(FLAME, 4, -20, 0, 0.6),
    gem(SLATE, '-48,22 -34,0 -4,14 -12,42 -38,46'),
    gem(STEEL, '4,14 38,2 49,26 34,46 12,40'),
    twinkle(YELLOW, 0, 16, 20),
  ),
  'reckless-swing': draw(
    spike(RED, '-46,10 -38,-24 -8,-46 28,-44 -4,-32 -28,-16'),
    bar(WOOD, 11, '-42,44 -22,20'),
    bar(STEEL, 6, '-23,21 -14,2 4,0'),
    spike(STEEL, star(8, 35, 20, [16, 6])),
    jewel(SLATE, round(16, 6, 21)),
  ),
  'spiked-guard': draw(
    fan(spike(PEARL, even('0,-52 11,-28')), 0, 60, 120, 180, 240, 300),
    gem(STEEL, round(0, 0, 35, 12), { table: 0.8 }),
    gem(RED, round(0, 0, 25, 12), { table: 0.7 }),
    spike(PEARL, round(0, 0, 13, 4)),
  ),
  rampage: draw(
    ...(
      [
        [RED, -26, -8],
        [ORANGE, 0, 0],
        [RED, 26, 8],
      ] as const
    ).map(([colour, x, y]) => put(spike(colour, '18,-46 12,-4 -20,44 -9,-8'), x, y)),
  ),
  execute: draw(
    put(SKULL, 0, 24, 0, 0.54),
    both(bar(WOOD, 10, '38,-44 38,48')),
    gem(PEARL, '-32,-40 32,-40 32,-22 -32,2', { table: 0.66 }),
    bar(RED, 7, '-32,0 32,-23'),
    bar(WOOD, 11, '-46,-43 46,-43'),
  ),
} satisfies Drawings;
