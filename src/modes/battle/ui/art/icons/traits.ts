/** Enemies' traits. A weakness or a resistance shows its damage type, and one of the two arrows. */
import { arc, bar, both, draw, even, flat, gem, jewel, oval } from '../../../../../kit/art/draw';
import { put, round, spike, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { BLUE, BONE, CYAN, GOLD, GRANITE, GREEN, ICE, INK } from '../../../../../kit/art/palette';
import { LILAC, ORANGE, PEARL, ROSE, TEAL, WINE } from '../../../../../kit/art/palette';
import { FLAME, shield, SKULL } from '../motifs';
import STATUS_ICONS from './statuses';

export default {
  weakness: gem(GREEN, '0,-44 50,40 -50,40', { table: 0.7 }),
  resistance: gem(ROSE, '-50,-40 50,-40 0,44', { table: 0.7 }),
  plated: STATUS_ICONS.armour,
  spines: STATUS_ICONS.thorns,
  chanter: draw(bar(BONE, 30, '0,0 0,48'), put(FLAME, 0, -24, 0, 0.55)),
  guard: draw(shield(GOLD, BLUE), spike(GOLD, star(4, 24, 9))),
  unblinking: draw(
    gem(PEARL, even('0,-32 26,-24 50,0 26,24 0,32'), { table: 0.78 }),
    gem(TEAL, round(0, 0, 25, 10)),
    flat(INK, even('0,-20 10,0 0,20')),
  ),
  volatile: draw(
    gem(ORANGE, even('0,-48 50,42'), { table: 0.72 }),
    flat(INK, even('8,-16 4,14')),
    flat(INK, round(0, 26, 7)),
  ),
  loyal: draw(
    both(gem(ROSE, oval(15, -28, 12, 18, 8)), gem(ROSE, oval(37, -3, 11, 15, 8))),
    gem(ROSE, even('9,-3 30,26 23,43 0,38')),
  ),
  'tainted-green': draw(
    gem(GREEN, round(0, 0, 48, 12), { brilliant: true }),
    put(SKULL, 0, 0, 0, 0.62),
  ),
  'keen-ears': draw(
    gem(LILAC, '-40,44 -48,-2 -22,-48 2,-10 -6,36', { table: 0.75 }),
    spike(WINE, '-31,32 -35,0 -22,-24 -11,-6 -16,28'),
    ...[24, 44].map((radius) => bar(CYAN, 10, arc(radius, 50, 130, 3))),
  ),
  'fault-lines': draw(
    gem(GRANITE, round(0, 2, 48, 7), { table: 0.7 }),
    flat(INK, '-2,-46 18,-38 4,-14 24,6 4,46 -10,46 0,10 -20,-12'),
    flat(ORANGE, '3,-43 12,-39 -3,-13 17,7 -2,45 6,9 -13,-12'),
  ),
  'amber-hunger': draw(
    jewel(ORANGE, round(0, -12, 34, 6)),
    both(spike(BONE, '4,47 34,38 49,10 38,-22 33,10 20,26 4,30')),
  ),
  vainglorious: draw(
    bar(GOLD, 13, '0,20 0,50'),
    both(spike(GOLD, '8,-36 30,-50 28,-22')),
    gem(GOLD, oval(0, -10, 33, 39), { table: 0.8 }),
    jewel(ICE, oval(0, -10, 22, 28)),
  ),
} satisfies Drawings;
