/** What attacks are made of. Whatever flies is drawn flying upwards. */
import { bar, draw, even, fan, gem, jewel, put, round, spike } from '../../../../kit/art/draw';
import { star } from '../../../../kit/art/geometry';
import { CYAN, GLOW, GREEN, ICE, LILAC, LIME, ORANGE } from '../../../../kit/art/palette';
import { PURPLE, RED, SKY, STEEL, WHITE, YELLOW } from '../../../../kit/art/palette';
import { crystal, drop, FLAME, ring, twinkle } from '../art/motifs';

export const CRESCENT = draw(
  gem(STEEL, even('0,-8 20,-2 36,20 17,8 0,5'), { table: 0 }),
  spike(WHITE, even('0,-30 22,-24 40,-8 50,18 32,-4 16,-11 0,-13')),
);

export const CUT = gem(WHITE, even('0,-52 9,-6 0,52'), { table: 0.5, relief: 0.1 });

export const CHIPS = fan(spike(GLOW, even('0,-50 6,-36 0,-26')), 0, 90, 180, 270);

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

const ZIGZAG = '0,52 -14,10 14,-4 0,-52';

export const ARC = draw(
  spike(YELLOW, '-14,14 -36,-8 -28,-10 -40,-36 -16,-6 -24,-4 -8,6'),
  bar(GLOW, 12, ZIGZAG),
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
  ring(LILAC, 33, 6),
  fan(spike(PURPLE, even('0,-52 10,-34 0,-18')), 0, 60, 120, 180, 240, 300),
  fan(spike(WHITE, even('0,-40 4.5,-33 0,-26')), 30, 90, 150, 210, 270, 330),
);
