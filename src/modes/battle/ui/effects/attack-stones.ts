/** What attacks are made of. Whatever flies is drawn flying upwards. */
import { bar, draw, even, fan, gem, jewel, put, round, spike } from '../../../../kit/art/draw';
import { star } from '../../../../kit/art/geometry';
import { CYAN, GLOW, GREEN, ICE, LILAC, LIME, ORANGE, PEARL } from '../../../../kit/art/palette';
import { PURPLE, RED, ROSE, SKY, STEEL, WHITE, YELLOW } from '../../../../kit/art/palette';
import { crystal, drop, FLAME, ring, twinkle } from '../art/motifs';

export const CRESCENT = draw(
  gem(STEEL, even('0,-8 20,-2 36,20 17,8 0,5'), { table: 0 }),
  spike(WHITE, even('0,-30 22,-24 40,-8 50,18 32,-4 16,-11 0,-13')),
);

export const CUT = draw(spike(PEARL, even('0,-52 6,0 0,52')), spike(WHITE, even('0,-40 3,0 0,40')));

export const CHIPS = draw(
  fan(spike(STEEL, even('0,-50 4,-38 0,-30')), 0, 90, 180, 270),
  fan(spike(WHITE, even('0,-36 3,-28 0,-22')), 25, 70, 160, 205, 290),
);

export const FIREBALL = draw(
  put(FLAME, 0, 8, 180, 0.9),
  jewel(ORANGE, round(0, -14, 24)),
  gem(GLOW, round(0, -17, 13, 6), { table: 0 }),
);

export const EMBER = draw(
  spike(RED, even('0,-44 30,-8 0,48')),
  spike(YELLOW, even('0,-28 14,-8 0,16')),
);

export const ICICLE = draw(
  gem(CYAN, even('0,-52 13,18 0,48'), { table: 0 }),
  spike(WHITE, even('0,-36 5,14 0,30')),
);

/** It grows from the middle of its box, which is put on the ground. */
export const FROST = draw(
  put(crystal(SKY), -30, -11, -56, 0.34),
  put(crystal(SKY), 31, -10, 60, 0.32),
  put(crystal(CYAN), -17, -21, -28, 0.5),
  put(crystal(CYAN), 18, -19, 30, 0.46),
  put(crystal(ICE), 0, -28, 0, 0.62),
  twinkle(WHITE, -9, -44, 8),
);

const ZIGZAG = '0,50 -13,26 11,16 -12,-10 12,-22 0,-50';

export const ARC = draw(
  spike(YELLOW, '9,15 30,2 24,-2 38,-18 17,-2 22,2 6,9'),
  bar(YELLOW, 8, ZIGZAG),
  bar(WHITE, 2.5, ZIGZAG),
);

export const SPARKS = draw(
  fan(spike(YELLOW, '-3,-12 -9,-31 -1,-29 -4,-52 10,-22 2,-24 4,-12'), 10, 80, 150, 225, 295),
  spike(WHITE, star(5, 20, 8)),
);

export const GLOB = put(drop(LIME), 0, 0, 180);

/** Like the frost, it stands on the middle of its box. */
export const SPLASH = draw(
  gem(GREEN, even('0,-26 8,-10 22,-22 21,-6 42,-12 32,4 0,9'), { table: 0.6 }),
  fan(put(drop(LIME), 0, -42, 180, 0.17), -66, -34, 0, 34, 66),
);

export const BUBBLES = draw(
  jewel(GREEN, round(-30, 22, 11)),
  jewel(LIME, round(26, 2, 15)),
  jewel(LIME, round(-12, -26, 9)),
  jewel(GREEN, round(20, -40, 6)),
);

export const STAR = draw(twinkle(PURPLE, 0, 0, 50), put(twinkle(WHITE, 0, 0, 26), 0, 0, 45));

export const SIGIL = draw(
  ring(PURPLE, 36, 3.5),
  fan(bar(LILAC, 2.4, '-31,-18 31,-18'), 0, 90, 180, 270),
  fan(gem(ROSE, even('0,-51 7,-39 0,-29'), { table: 0 }), 0, 60, 120, 180, 240, 300),
);
