/** The rooms where the hero can draw breath. */
import { bar, both, draw, even, flat, gem, jewel, oval, put } from '../../../../../kit/art/draw';
import { round, spike, type Drawings } from '../../../../../kit/art/draw';
import { BONE, COPPER, CYAN, GLOW, GRANITE, GREEN, INK } from '../../../../../kit/art/palette';
import { ORANGE, RED, TEAL, VIOLET, WINE, WOOD, YELLOW } from '../../../../../kit/art/palette';
import { CAMPFIRE, COIN, flask, twinkle } from '../motifs';

export default {
  camp: draw(
    put(
      draw(
        bar(WOOD, 3, '0,-30 0,-49'),
        spike(RED, '1,-49 17,-44 1,-39'),
        gem(TEAL, even('0,-36 39,38'), { table: 0.75 }),
        flat(INK, even('0,-12 17,38')),
        both(spike(BONE, '0,-14 25,26 16,38')),
        bar(WINE, 7, '-10,34 10,34'),
      ),
      -12,
      0,
    ),
    put(CAMPFIRE, 27, 22, 0, 0.5),
    ...[8, 21, 34, 46].map((x) => gem(GRANITE, round(x, 45, 5, 5))),
    twinkle(YELLOW, 36, -12, 5),
    twinkle(ORANGE, 27, -23, 3.5),
  ),
  shop: draw(
    both(bar(WOOD, 5, '40,-26 40,46')),
    gem(VIOLET, even('12,4 20,26')),
    gem(VIOLET, even('0,-24 13,-16 17,0 10,11'), { table: 0.75 }),
    flat(INK, even('0,-15 9,-10 11,0 6,7')),
    both(flat(GLOW, oval(4.8, -3, 2.4, 3.4, 6))),
    ...[-2, 2, -1, 1, 0].map((stripe) =>
      gem(
        stripe % 2 ? BONE : RED,
        `${stripe * 14 - 7},-48 ${stripe * 14 + 7},-48 ${stripe * 20 + 10},-28 ${stripe * 20},-21 ${stripe * 20 - 10},-28`,
        { table: 0.7 },
      ),
    ),
    put(flask(GREEN), -27, 11, 0, 0.26),
    jewel(CYAN, '27,2 35,13 27,24 19,13'),
    gem(WOOD, even('42,26 42,48'), { table: 0.82 }),
    bar(COPPER, 6, '-47,26 47,26'),
    gem(RED, even('16,23 16,42 0,48'), { table: 0.8 }),
    put(COIN, 0, 34, 0, 0.18),
  ),
} satisfies Drawings;
