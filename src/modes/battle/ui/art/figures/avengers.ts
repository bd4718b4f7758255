/** The enemies that answer what the hero does: a cast, a kill or a hoard. */
import { arc, bar, both, draw, even, fan, flat, gem, oval, put } from '../../../../../kit/art/draw';
import { round, spike, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { AMBER, BONE, CYAN, GLOW, GOLD, ICE, INK, LILAC } from '../../../../../kit/art/palette';
import { ORANGE, PEARL, ROSE, TEAL, VIOLET, WHITE, WINE } from '../../../../../kit/art/palette';
import { YELLOW } from '../../../../../kit/art/palette';
import { tint } from '../../../../../kit/art/tint';
import { BOLT, crystal, glare } from '../motifs';

const SULPHUR = tint(0.86, 0.18, 108);
const FUME = tint(0.76, 0.08, 125);
const GARNET = tint(0.52, 0.19, 8);
const STORM = tint(0.54, 0.16, 262);

const OPAL = [340, 20, 90, 150, 195, 240, 300, 170, 90, 220].flatMap((hue, wedge) =>
  fan(flat(tint(0.8, 0.11, hue), even('9.2,-28.4 0,0')), wedge * 36 + 18),
);
const SMALL_EYE = draw(
  gem(PEARL, round(0, 0, 7.5)),
  flat(VIOLET, round(0, 0, 4)),
  flat(INK, round(0, 0, 2)),
);

export default {
  watcher: draw(
    both(
      bar(LILAC, 4.5, '24,-6 40,-5 44,-18'),
      put(SMALL_EYE, 44, -21),
      bar(LILAC, 4.5, '14,-22 25,-29 25,-40'),
      put(SMALL_EYE, 25, -42),
      bar(VIOLET, 5, '20,18 33,24 32,34'),
      spike(LILAC, '29,32 35,32 41,42'),
      bar(LILAC, 5.5, '8,24 14,33 9,41'),
      spike(LILAC, '6,39 12,41 12,51'),
    ),
    put(crystal(ICE), 0, -35, 0, 0.28),
    gem(PEARL, round(0, 0, 32, 10)),
    OPAL,
    flat(INK, even('0,-17 15,-14 28,0 15,15 0,19')),
    gem(WHITE, even('0,-14 14,-11 24,0 14,12 0,16'), { table: 0.8, relief: 0.1 }),
    gem(TEAL, round(0, 1, 13, 10), { brilliant: true }),
    flat(INK, even('0,-10 5,1 0,12')),
    both(gem(VIOLET, '0,-19 16,-20 30,-8 15,-11 0,-8')),
    flat(WHITE, round(-5, -2, 2.4, 4)),
  ),
  puff: draw(
    ...[
      [-27, -31, 6],
      [-36, -40, 8],
      [4, -39, 7],
      [15, -43, 8.5],
      [37, -24, 5],
      [44, -33, 6.5],
    ].map(([x, y, radius]) => gem(FUME, round(x, y, radius), { relief: 0.1 })),
    both(gem(AMBER, '8,36 20,34 26,48 7,48')),
    put(
      fan(draw(gem(AMBER, even('5,-41 10,-28')), flat(INK, oval(0, -39.5, 4, 1.5))), -32, 4, 48),
      0,
      9,
    ),
    gem(SULPHUR, oval(0, 9, 38, 34, 12), { brilliant: true, table: 0.72 }),
    flat(ORANGE, '-4,-23 -8,-15 -3,-12 -6,-4 2,-13 -3,-16 1,-23'),
    flat(ORANGE, '26,-13 19,-11 19,-6 13,-6 22,-3 22,-8 29,-9'),
    both(gem(AMBER, round(23, 22, 14, 10), { brilliant: true })),
    glare(12, 4, 1.3, WHITE),
    both(flat(INK, round(11, 4.5, 2.4))),
    gem(ORANGE, round(0, 23, 7.5)),
    flat(INK, round(0, 23, 4)),
  ),
  hound: draw(
    spike(ROSE, '33,10 38,-10 50,-24 49,-2 41,15'),
    bar(WINE, 7, '24,20 22,33 28,38 26,48'),
    bar(WINE, 7, '-16,16 -24,32 -27,48'),
    put(crystal(ROSE), 24, -3, 36, 0.22),
    put(crystal(ROSE), 14, -10, 30, 0.3),
    put(crystal(ROSE), 3, -19, 22, 0.36),
    gem(GARNET, '-8,-6 18,0 38,4 41,20 20,23 -6,28', { table: 0.6 }),
    bar(GARNET, 8, '34,22 44,33 42,46'),
    gem(GARNET, '26,6 40,5 45,18 39,30 27,23', { brilliant: true }),
    gem(GARNET, '34,48 37,42 46,42 46,48'),
    gem(GARNET, '-22,-14 4,-14 13,6 4,27 -14,30 -27,10', { brilliant: true }),
    bar(GARNET, 9, '0,16 2,31 -3,45'),
    gem(GARNET, '-13,48 -9,41 2,41 2,48'),
    gem(WINE, '-36,48 -32,42 -23,42 -23,48'),
    put(
      draw(
        put(fan(spike(BONE, even('0,-33 4,-22')), 115, 148, 180, 212, 245), 0, 0),
        bar(GOLD, 5, arc(22, 100, 260)),
        both(spike(GARNET, '5,-16 21,-36 22,-7'), flat(ROSE, '12,-15 19,-27 19,-11')),
        gem(GARNET, even('0,-20 15,-16 25,2 12,13'), { table: 0.68 }),
        gem(WINE, even('11,8 8,22 0,25')),
        flat(INK, even('10,8 6,19 0,21')),
        both(flat(WHITE, '4,10 10,9 7,19')),
        gem(tint(0.66, 0.17, 8), even('0,-10 5,-6 11,7 6,12 0,10')),
        flat(INK, even('5,2 4,6 0,8.5')),
        glare(10.5, -6, 1.05),
      ),
      -24,
      -13,
      -8,
    ),
  ),
  eel: draw(
    ...[
      [8, -40, 15],
      [24, -30, 50],
      [30, -12, 95],
      [-27, 14, -55],
      [-33, 31, -100],
    ].map(([x, y, lean]) => put(spike(YELLOW, '-8,8 4,-11 8,8'), x, y, lean)),
    spike(YELLOW, '30,36 34,16 49,6 50,28 40,43'),
    bar(STORM, 11, '10,42 28,41 40,30'),
    bar(STORM, 17, '-6,-29 11,-29 20,-16 13,-2 -14,15 -22,29 -12,40 14,40'),
    ...[
      [15, -22],
      [14, -7],
      [2, 5],
      [-12, 15],
      [-19, 30],
      [-5, 40],
      [10, 40],
    ].map(([x, y]) => flat(GLOW, star(4, 4.5, 2, [x, y]))),
    flat(WINE, '-8,-26 -40,-22 -35,-8 -10,-14'),
    ...[-33, -26, -19].map((x, tooth) =>
      put(spike(WHITE, '-2.5,0 0,-7 2.5,0'), x, -8 - tooth * 2.5),
    ),
    gem(CYAN, '-40,-7 -10,-18 2,-24 0,-12 -14,-5 -32,-2'),
    ...[-40, -33, -26].map((x) => put(spike(WHITE, '-2.5,0 2.5,0 0,8'), x, -24)),
    gem(STORM, '-48,-25 -38,-35 -16,-43 2,-38 5,-23 -6,-18 -18,-23', { table: 0.66 }),
    spike(YELLOW, '-2,-27 14,-22 1,-13'),
    flat(INK, '-30,-31 -14,-39 -13,-29 -20,-26'),
    flat(GLOW, '-27,-31 -16,-36 -15,-30 -20,-28'),
    put(BOLT, 42, -34, 10, 0.26),
    put(BOLT, 22, 18, 20, 0.24),
    put(BOLT, -43, 12, -10, 0.2),
  ),
} satisfies Drawings;
