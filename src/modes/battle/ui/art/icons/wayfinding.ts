/** The header's buttons, and the rooms on the map. */
import { bar, both, draw, even, flat, gem, jewel, put, round } from '../../../../../kit/art/draw';
import { spike, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { BONE, CYAN, GOLD, JADE, PEARL, RED, SLATE, TEAL } from '../../../../../kit/art/palette';
import { VIOLET, WOOD, YELLOW } from '../../../../../kit/art/palette';
import { tint } from '../../../../../kit/art/tint';
import { CAMPFIRE, CROWN, purse, SKULL, sword } from '../motifs';

export default {
  hint: draw(gem(SLATE, even('15,20 12,46')), jewel(YELLOW, even('0,-47 25,-37 33,-12 15,24'))),
  book: draw(
    gem(BONE, '-30,20 37,20 37,46 -30,46'),
    gem(VIOLET, even('37,-46 37,32'), { table: 0.8 }),
    bar(GOLD, 11, '-33,-46 -33,46'),
    spike(GOLD, star(4, 25, 9, [5, -7])),
  ),
  log: draw(
    gem(BONE, even('31,-38 31,38'), { table: 0.85 }),
    ...[-16, 0, 16].map((y) => flat(WOOD, even(`20,${y - 3} 20,${y + 3}`))),
    bar(WOOD, 14, '-41,-39 41,-39'),
    bar(WOOD, 14, '-41,39 41,39'),
  ),
  map: draw(
    gem(BONE, '-47,-32 -16,-42 -16,32 -47,42', { table: 0.85 }),
    gem(tint(0.76, 0.06, 80), '-16,-42 16,-32 16,42 -16,32', { table: 0.85 }),
    gem(BONE, '16,-32 47,-42 47,32 16,42', { table: 0.85 }),
    bar(TEAL, 6, '-35,24 -22,0 2,16 18,0'),
    bar(RED, 7, '19,-24 41,-2'),
    bar(RED, 7, '41,-24 19,-2'),
  ),
  more: draw(...[-35, 0, 35].map((x) => gem(PEARL, round(x, 0, 14, 6)))),
  compendium: draw(
    gem(TEAL, even('0,-22 50,-26 50,38 0,44'), { table: 0.85 }),
    both(gem(BONE, '0,-26 16,-37 43,-36 43,28 16,27 0,36', { table: 0.85 })),
    put(SKULL, -22, -3, 0, 0.36),
    gem(RED, round(22, -4, 15, 6)),
  ),

  // No two rooms have a like outline, so that the map can be read without colour.
  'room-fight': both(put(sword(PEARL), 0, 0, 45, 1.02)),
  'room-elite': draw(
    both(spike(RED, '16,-24 34,-30 38,-51 50,-24 28,0')),
    put(SKULL, 0, 10, 0, 0.84),
    both(flat(RED, round(15, 12, 4.5, 4))),
  ),
  'room-boss': put(CROWN, 0, 2, 0, 1.08),
  'room-camp': CAMPFIRE,
  'room-shop': purse(JADE),
  'room-event': draw(
    bar(CYAN, 17, '-23,-16 -20,-33 0,-41 20,-33 23,-15 1,2 0,18'),
    gem(CYAN, round(0, 38, 12)),
  ),
} satisfies Drawings;
