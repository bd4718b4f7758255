/** The steps of a combo that are not the hero's abilities: feats on the board, and an enemy's moves. */
import { bar, draw, even, fan, gem, jewel, put, round, spike } from '../../../../../kit/art/draw';
import type { Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { BLUE, CYAN, GOLD, GREEN, ICE, PEARL, PURPLE, RED } from '../../../../../kit/art/palette';
import { SKY, WHITE, YELLOW } from '../../../../../kit/art/palette';
import { AMETHYST, crystal, FLAME, SKULL, twinkle } from '../motifs';

export default {
  'make-special': draw(
    jewel(CYAN, '-26,-12 18,-12 36,10 -4,48 -44,10'),
    twinkle(YELLOW, 26, -26, 25),
    twinkle(WHITE, -26, -33, 14),
  ),
  'set-off-flame': draw(spike(YELLOW, star(8, 52, 32)), put(FLAME, 0, -2, 0, 0.68)),
  'set-off-star': draw(
    fan(spike(ICE, even('0,-53 12,-14')), 0, 90, 180, 270),
    fan(spike(SKY, even('0,-38 10,-12')), 45, 135, 225, 315),
    jewel(BLUE, round(0, 0, 21)),
  ),
  'chain-2': put(
    draw(
      bar(GOLD, 11, '0,7 -16,-4 -16,-38 0,-50 16,-38 16,-4 0,7 -8,1.5'),
      bar(PEARL, 11, '0,50 -16,38 -16,4 0,-9 16,4 16,38 0,50 -8,44'),
      bar(GOLD, 11, '16,-20 16,-4 0,7'),
    ),
    0,
    0,
    45,
  ),
  'four-alike': fan(gem(GREEN, round(23, 23, 23)), 0, 90, 180, 270),
  'purple-strike': draw(put(AMETHYST, -6, 8, 0, 0.92), spike(YELLOW, star(6, 26, 11, [24, -22]))),

  'soul-mark': draw(spike(PURPLE, star(6, 50, 32)), put(SKULL, 0, 0, 0, 0.58)),
  refract: draw(
    bar(RED, 10, '0,0 46,-22'),
    bar(GREEN, 10, '0,4 49,4'),
    bar(SKY, 10, '0,8 46,30'),
    jewel(PEARL, '-14,-40 22,34 -50,34'),
  ),
  'death-ray': draw(spike(PURPLE, '-24,-24 50,22 22,50'), put(SKULL, -16, -16, -20, 0.66)),
  glimmer: draw(
    put(crystal(PURPLE), -8, 4, 20, 0.92),
    twinkle(WHITE, 24, -24, 26),
    twinkle(YELLOW, 28, 28, 16),
  ),
  'pale-ray': draw(spike(ICE, '-24,-24 50,26 26,50'), jewel(PEARL, '-18,-50 14,4 -50,4')),
} satisfies Drawings;
