/** Sunken Temple: daylight slants through deep water onto a shrine, its columns and a fallen head. */
import type { Outline, Point } from '../../art/geometry';
import { tint, type Tint } from '../../art/tint';
import {
  bar,
  both,
  draw,
  even,
  fan,
  flat,
  flip,
  gem,
  jewel,
  oval,
  put,
  round,
} from '../../battle/art/draw';
import type { Drawing } from '../../battle/art/draw';
import { band, box, faint, far, glow, near, rollsFor, thread, times, veil } from './paint';
import type { Frame, Layer, Roll, Scene } from './paint';
import { bank, boulder, lighter, stone } from './rock';

const DEEP = tint(0.24, 0.05, 215);
const DAYLIGHT = tint(0.78, 0.12, 180);
const MARBLE = tint(0.37, 0.045, 185);
const HAZE = tint(0.33, 0.06, 200);
const GILT = tint(0.66, 0.12, 84);
const KELP = tint(0.36, 0.09, 152);
const CORAL = tint(0.54, 0.15, 14);
const JELLY = tint(0.68, 0.13, 325);

/** Fluted drums, standing on the origin. */
function column(colour: Tint, height: number, isWhole: boolean): Drawing {
  const drums = Math.max(1, Math.round(height / 62));
  const tall = height / drums;
  const drum = (index: number): Drawing =>
    [0.03, 0.075, 0.035, -0.02, -0.07].flatMap((light, flute) =>
      stone(
        lighter(colour, light - 0.04),
        box(flute * 7 - 17.5, -tall * (index + 1) + 1, flute * 7 - 10.5, -tall * index),
        0.7,
        0.035,
      ),
    );
  const top = isWhole
    ? draw(
        stone(colour, even('27,-2 18,12'), 0.6),
        stone(colour, box(-30, -12, 30, -2), 0.75),
        bar(lighter(GILT, colour.lightness - 0.52), 3, '-19,14 19,14'),
      )
    : stone(colour, '-17.5,2 -17.5,-12 -7,-22 0,-8 8,-13 17.5,2', 0.3);
  return draw(
    times(drums, drum),
    put(top, 0, -height),
    stone(colour, even('21,-9 27,-2 27,6'), 0.7),
  );
}

const SHRINE = draw(
  flat(lighter(HAZE, -0.07), box(-84, -150, 84, -30)),
  gem(GILT, even('0,-112 15,-100 17,-36'), { table: 0.7, relief: 0.08 }),
  both(...[34, 76].map((x) => put(column(lighter(HAZE, 0.08), 190, true), x, -40, 0, 0.52))),
  stone(lighter(HAZE, 0.04), box(-98, -160, 98, -145), 0.85),
  stone(lighter(HAZE, 0.04), even('0,-204 106,-160'), 0.72),
  jewel(GILT, round(0, -177, 9)),
  times(5, (step) =>
    stone(
      lighter(HAZE, 0.03),
      box(-100 - step * 11, -38 + step * 9, 100 + step * 11, -29 + step * 9),
      0.85,
      0.06,
    ),
  ),
);

const HEAD = draw(
  put(
    fan(
      stone(lighter(GILT, -0.2), even('0,-76 10,-60 7,-34'), 0.3, 0.1),
      -66,
      -44,
      -22,
      0,
      22,
      44,
      66,
    ),
    0,
    -66,
  ),
  both(stone(MARBLE, '36,-78 50,-80 51,-44 38,-40'), jewel(lighter(GILT, -0.1), round(46, -34, 8))),
  stone(lighter(MARBLE, 0.04), even('30,-108 41,-88 40,-34 26,-2 0,6'), 0.72, 0.1),
  stone(lighter(GILT, -0.14), even('0,-116 34,-110 44,-88 0,-93'), 0.7, 0.1),
  jewel(tint(0.6, 0.13, 170), round(0, -104, 8, 4)),
  both(
    flat(lighter(DEEP, -0.03), '6,-66 14,-73 28,-73 35,-65 27,-58 14,-58'),
    flat(lighter(DAYLIGHT, 0.08), '11,-65 17,-69 26,-69 30,-65 25,-62 17,-62'),
    bar(lighter(MARBLE, 0.08), 5, '4,-74 16,-80 36,-76'),
  ),
  stone(lighter(MARBLE, 0.11), even('4,-74 11,-40 0,-35'), 0, 0.13),
  stone(lighter(MARBLE, 0.04), even('0,-27 6,-29 18,-22 8,-13 0,-12'), 0.3, 0.12),
  flat(DEEP, even('0,-23 17,-22 0,-20')),
);

const FRIEZE = draw(
  stone(lighter(MARBLE, -0.06), box(0, 0, 44, 36), 0.8),
  bar(lighter(GILT, -0.2), 2.6, '4,29 10,29 10,8 34,8 34,22 20,22 20,15 27,15'),
  stone(lighter(MARBLE, -0.03), box(-2, -16, 46, 0), 0.8),
);

const FISH = draw(
  gem(GILT, '-6,0 -14,-5 -12,0 -14,5', { table: 0, relief: 0.08 }),
  gem(GILT, '-8,0 2,-5 11,0 2,4', { table: 0, relief: 0.1 }),
);

const URN = draw(
  both(bar(tint(0.4, 0.08, 45), 3, '6,-44 17,-42 16,-30')),
  stone(tint(0.43, 0.09, 45), even('10,-50 6,-42 18,-30 16,-14 6,0'), 0.5, 0.1),
  bar(GILT, 3, '-17,-27 17,-27'),
);

const coral = (colour: Tint): Drawing =>
  draw(
    ...[
      '0,0 -4,-16 -16,-26 -18,-40',
      '-14,-24 -27,-27',
      '0,-2 8,-18 20,-24 24,-36',
      '8,-18 6,-36',
      '-3,-14 -4,-32 -8,-48',
    ].map((branch) => bar(colour, 4.5, branch)),
  );

function kelp(colour: Tint, [x, y]: Point, height: number, roll: Roll): Drawing {
  const phase = roll(0, 6);
  return times(Math.abs(height) / 13, (leaf) =>
    put(
      stone(lighter(colour, roll(-0.03, 0.03)), even('0,-30 5,-16 0,2'), 0, 0.06),
      x + 8 * Math.sin(leaf / 2.2 + phase),
      y - leaf * 13 * Math.sign(height),
      (leaf % 2 ? 26 : -26) + (height < 0 ? 180 : 0),
    ),
  );
}

function jellyfish([x, y]: Point, size: number): Layer {
  const arm = (index: number): Outline =>
    times(7, (bend): Point[] => [
      [x + (index * 5 - 10 + 2.5 * Math.sin(bend + index)) * size, y + bend * 7 * size],
    ]);
  return (
    glow(JELLY, 0.4, [x, y], 50 * size) +
    faint(0.5, ...times(5, (index) => thread(JELLY, size, arm(index)))) +
    far(put(gem(JELLY, even('0,-17 10,-14 16,-5 16,2 8,0 0,3'), { relief: 0.09 }), x, y, 0, size))
  );
}

export function temple(frame: Frame): Scene {
  const { edge, foot, horizon, size } = frame;
  const roll = rollsFor('temple');
  const head: Point = [-edge + 72 * size, foot - 46];
  const jelly: Point = [edge - 84, 132];
  const ruins = (colour: Tint, x: number, height: number, base: number, scale: number): Drawing =>
    draw(
      put(column(colour, height / scale, true), -x, base, 0, scale),
      put(column(colour, (height * 0.7) / scale, false), x, base, 3, scale),
    );
  const frieze = (blocks: number): Drawing =>
    times(blocks, (index) => put(FRIEZE, -edge + index * 44 - 8, 16));
  const shoal = ([x, y]: Point, count: number, scale: number): Drawing =>
    times(count, (index) =>
      put(
        FISH,
        x + index * 13 * scale,
        y + roll(-22, 22) * scale - index * 3,
        roll(-16, -4),
        scale * roll(0.6, 1),
      ),
    );

  const layers = [
    far(flat(DEEP, band(frame, 0, foot))),
    veil(tint(0.45, 0.09, 192), 0.9, band(frame, 0, horizon)),
    glow(DAYLIGHT, 0.4, [0, horizon - 130], 120 + edge * 0.5, 260),
    far(
      times(edge / 60, (index) =>
        ruins(lighter(HAZE, -0.02), 130 + index * 58, roll(110, 230), horizon, 0.5),
      ),
    ),
    far(flat(lighter(DEEP, 0.01), band(frame, horizon, foot))),
    veil(HAZE, 1, band(frame, horizon, foot)),
    far(put(SHRINE, 0, horizon + 14, 0, 1.05)),
    glow(GILT, 0.5, [0, horizon - 56], 80),
    far(
      times(5, (row) =>
        times(5, (slab) => {
          const at = (across: number, down: number): Point => [
            (across - 2.5) * (30 + down * 9),
            horizon + 24 + down * 14 + down ** 2 * 3.4,
          ];
          return stone(
            lighter(HAZE, roll(-0.07, -0.02)),
            [at(slab, row), at(slab + 0.94, row), at(slab + 0.94, row + 0.9), at(slab, row + 0.9)],
            0.85,
            0.05,
          );
        }),
      ),
    ),
    far(ruins(HAZE, edge * 0.66, horizon * 0.66, horizon + 26, 0.8)),
    ...times(edge / 32, (index) => {
      const [x, width] = [-edge * 0.7 + index * 62 + roll(-16, 16), roll(8, 30)];
      return veil(DAYLIGHT, roll(0.12, 0.26), [
        [x, 0],
        [x + width, 0],
        [x + width * 3 - 150, foot],
        [x - 170, foot],
      ]);
    }),
    faint(0.45, far(shoal([-edge * 0.4, horizon * 0.42], 12, 0.6))),
    far(both(put(column(MARBLE, (horizon + 6) / 1.1, true), edge - 20, horizon + 72, 0, 1.1))),
    near(frieze(Math.min(5, edge / 62)), flip(frieze(2))),
    far(
      ...[-edge + 52, -edge + 96, edge - 44].map((x) => kelp(KELP, [x, 46], -roll(40, 110), roll)),
    ),
    far(shoal([-66, 140], 9, 0.95)),
    jellyfish(jelly, 1),
    jellyfish([jelly[0] - 42, jelly[1] + 52], 0.55),
    far(
      ...[8, 30, 52].flatMap((x) =>
        [-1, 1].map((side) =>
          kelp(lighter(KELP, -x / 900), [side * (edge - x), foot - 50], roll(130, 260) - x, roll),
        ),
      ),
    ),
    near(put(HEAD, ...head, 13, size * 1.05)),
    glow(DAYLIGHT, 0.35, [head[0] + 15 * size, head[1] - 66 * size], 62 * size, 34 * size),
    near(
      put(column(MARBLE, 60, false), edge - 62 * size, foot - 62, -9, size),
      put(URN, edge - 112 * size, foot - 44, -24, size),
    ),
    far(bank(lighter(DEEP, -0.03), frame, 60, roll)),
    near(
      put(coral(CORAL), edge - 32, foot - 34, -6, size),
      put(coral(lighter(JELLY, -0.22)), head[0] + 62 * size, foot - 22, 10, 0.8),
    ),
    near(
      boulder(DEEP, [edge - 30, foot - 26], 24, roll),
      times(7, () => gem(GILT, oval(edge - roll(110, 170) * size, foot - roll(20, 38), 5, 2.6, 6))),
    ),
    faint(
      0.4,
      ...times(edge / 9, () => {
        const ring = round(roll(-edge, edge), roll(0, foot - 60), roll(1.5, 4.5));
        return thread(DAYLIGHT, 0.8, [...ring, ring[0]]);
      }),
    ),
  ];
  const lamps = [
    { at: jelly, tint: JELLY },
    { at: [head[0] + 15 * size, head[1] - 66 * size], tint: DAYLIGHT },
  ] as const;
  return { layers, lamps };
}
