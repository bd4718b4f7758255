/** The relics for combos, Surge and Overcharge, and those that arm the hero. */
import { arc, bar, both, draw, even, fan, flat, gem, jewel } from '../../../../../kit/art/draw';
import { oval, put, round, spike, type Drawings } from '../../../../../kit/art/draw';
import { polar, star } from '../../../../../kit/art/geometry';
import { BLUE, BONE, COPPER, CYAN, GLOW, GOLD, GREEN, ICE } from '../../../../../kit/art/palette';
import { INK, JADE, LIME, ORANGE, PEARL, PURPLE, RED, ROSE } from '../../../../../kit/art/palette';
import { SLATE, STEEL, VIOLET, WOOD, YELLOW } from '../../../../../kit/art/palette';
import { crystal, dagger, drop, flask, padlock, purse, ring, sword } from '../motifs';

export default {
  'echo-shell': draw(
    put(fan(gem(ROSE, even('0,-72 15,-58 0,0')), -42, 42, -21, 21, 0), 0, 32),
    gem(PEARL, even('12,24 22,44')),
  ),
  'duelists-clasp': draw(
    both(put(sword(PEARL), 0, 0, 45, 0.9)),
    gem(GOLD, round(0, 0, 25)),
    jewel(BLUE, round(0, 0, 15)),
  ),
  hourglass: put(
    draw(
      both(bar(GOLD, 6, '29,-38 29,38')),
      gem(ICE, even('20,-36 21,-18 4,0'), { table: 0.7 }),
      gem(ICE, even('4,0 21,18 20,36'), { table: 0.7 }),
      flat(PURPLE, even('16,-20 2,-2 1.5,18 17,34')),
      bar(GOLD, 11, '-35,-40 35,-40'),
      bar(GOLD, 11, '-35,40 35,40'),
    ),
    0,
    0,
    24,
    0.92,
  ),
  metronome: draw(
    gem(WOOD, even('0,-48 13,-42 36,44'), { table: 0.78 }),
    flat(BONE, even('6,-32 19,20')),
    bar(STEEL, 6, '0,24 36,-40'),
    gem(GOLD, round(25, -20, 12, 4)),
    bar(COPPER, 20, '-36,35 36,35'),
  ),
  'war-drum': draw(
    gem(RED, even('40,-4 40,34 22,45 0,47'), { table: 0.75 }),
    bar(GOLD, 5, '-38,8 -24,40 -12,12 0,43 12,12 24,40 38,8'),
    gem(BONE, oval(0, -3, 42, 17), { table: 0.8 }),
    both(bar(WOOD, 7, '44,-46 16,-18'), gem(PEARL, round(14, -16, 9))),
  ),
  'afterglow-lamp': draw(
    put(ring(COPPER, 9, 6), 0, -40),
    fan(spike(YELLOW, even('0,-50 7,-32')), 65, 100, -65, -100),
    jewel(GLOW, even('20,-16 27,8 18,34')),
    put(drop(ORANGE), 0, 10, 0, 0.36),
    gem(COPPER, even('8,-33 28,-14')),
    gem(COPPER, even('19,32 27,46')),
  ),
  'forked-prism': draw(
    both(bar(GOLD, 9, '0,18 27,4 31,-12'), put(crystal(ROSE), 32, -24, 8, 0.48)),
    bar(GOLD, 10, '0,-10 0,48'),
    put(crystal(CYAN), 0, -24, 0, 0.58),
    jewel(PEARL, even('0,2 17,30')),
  ),
  ouroboros: draw(
    bar(JADE, 9, arc(34, 290, 385, 4)),
    bar(JADE, 16, arc(34, 50, 300, 8)),
    ...[100, 145, 190, 235, 280].map((angle) => flat(GOLD, round(...polar(34, angle), 5, 4))),
    gem(GREEN, '-6,-46 20,-50 41,-34 36,-12 16,-14 -4,-22 12,-33', { table: 0.7 }),
    flat(INK, round(23, -36, 6)),
    flat(GLOW, round(23, -36, 3.5, 4)),
  ),

  'tower-shield': draw(
    gem(STEEL, even('0,-48 32,-40 32,36 0,48'), { table: 0.78 }),
    gem(RED, even('22,-32 22,29'), { table: 0.7 }),
    spike(GOLD, star(4, 26, 9)),
  ),
  'deep-flask': flask(BLUE),
  'bramble-ring': draw(
    fan(spike(LIME, '-9,-28 6,-50 9,-28'), 0, 60, 120, 180, 240, 300),
    bar(GREEN, 12, [...round(0, 0, 27), round(0, 0, 27)[0]]),
    jewel(ROSE, round(0, -27, 14, 5)),
  ),
  whetstone: draw(
    gem(SLATE, '-46,18 30,6 47,20 44,36 -34,46'),
    put(dagger(PEARL), 0, -12, -110, 0.9),
    spike(GOLD, star(4, 20, 6, [-26, -28])),
  ),
  'misers-purse': draw(put(purse(VIOLET), -5, 0), put(padlock(STEEL), 30, 26, 0, 0.46)),
  'cracked-helm': draw(
    gem(STEEL, even('0,-47 24,-39 36,-16 36,34 12,47'), { table: 0.72 }),
    flat(INK, even('28,-6 26,8 8,12 7,47')),
    bar(GOLD, 9, '-36,-11 36,-11'),
    bar(GOLD, 9, '0,-12 0,20'),
    flat(RED, '10,-45 22,-41 15,-32 23,-25 13,-14 14,-24 5,-31'),
  ),
} satisfies Drawings;
