import { bar, both, draw, even, fan, flat, gem, jewel, oval } from '../../../../../kit/art/draw';
import { put, round, spike, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { BLUE, BONE, CYAN, GOLD, GREEN, ICE, JADE, LILAC } from '../../../../../kit/art/palette';
import { PEARL, PURPLE, RED, SKY, WHITE, WINE, WOOD, YELLOW } from '../../../../../kit/art/palette';
import { BOLT, crystal, FLAME, TURNS_INTO, twinkle } from '../motifs';

export default {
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
  transmute: draw(
    jewel(GREEN, round(-22, 20, 24, 10)),
    jewel(RED, round(24, 14, 26, 8)),
    TURNS_INTO,
  ),
  meteor: draw(
    gem(RED, '-34,-6 8,-44 6,-28 48,-48 28,-6 44,-8 6,34', { table: 0.6 }),
    spike(YELLOW, '-26,-4 30,-30 4,26'),
    jewel(WOOD, round(-17, 17, 30, 7)),
  ),
  shatter: draw(
    gem(CYAN, '-8,-46 -2,-18 -14,-4 -44,-4'),
    gem(ICE, '8,-49 44,-10 18,-4 8,-20'),
    gem(SKY, '-42,9 -14,8 -4,22 -10,47'),
    gem(CYAN, '18,9 46,6 10,49 8,22'),
    flat(WHITE, star(4, 19, 5, [2, 1])),
  ),
  ignite: draw(
    bar(BONE, 11, '-38,44 6,2'),
    put(FLAME, 16, -15, 12, 0.7),
    gem(WINE, round(8, 6, 12)),
    twinkle(YELLOW, -28, -20, 16),
  ),
  'frost-nova': draw(
    gem(BLUE, oval(0, 28, 49, 19), { table: 0.75 }),
    put(fan(put(crystal(SKY), 0, -36, 0, 0.46), -62, 62), 0, 26),
    put(fan(put(crystal(CYAN), 0, -42, 0, 0.58), -31, 31), 0, 26),
    put(crystal(ICE), 0, -18, 0, 0.68),
    twinkle(WHITE, 0, 25, 20),
  ),
  'arcane-lance': put(
    draw(
      bar(LILAC, 10, '0,-4 0,62'),
      both(spike(GOLD, '0,4 26,-10 16,14 0,18')),
      gem(PURPLE, even('0,-66 17,-16 0,6'), { table: 0.3, glint: true }),
    ),
    0,
    0,
    45,
  ),
  starcall: draw(
    bar(SKY, 8, '-44,22 -18,-4'),
    bar(LILAC, 10, '-40,44 0,4'),
    bar(SKY, 8, '-16,45 8,21'),
    put(spike(YELLOW, star(5, 38, 18)), 13, -12, 12),
  ),
} satisfies Drawings;
