/** The colours of the Sunken Temple, and the things that stand there. */
import { bar, both, draw, even, fan, flat, gem, jewel, put, round } from '../../art/draw';
import type { Drawing } from '../../art/draw';
import type { Outline, Point } from '../../art/geometry';
import { tint, type Tint } from '../../art/tint';
import { box, faint, far, glow, thread, times, type Layer, type Roll } from '../paint';
import { lighter, stone } from '../rock';

export const DEEP = tint(0.24, 0.05, 215);
export const DAYLIGHT = tint(0.78, 0.12, 180);
export const MARBLE = tint(0.37, 0.045, 185);
export const HAZE = tint(0.33, 0.06, 200);
export const GILT = tint(0.66, 0.12, 84);
export const KELP = tint(0.36, 0.09, 152);
export const CORAL = tint(0.54, 0.15, 14);
export const JELLY = tint(0.68, 0.13, 325);

/** Fluted drums, standing on the origin. */
export function column(colour: Tint, height: number, isWhole: boolean): Drawing {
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

export const SHRINE = draw(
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

const PLUME = stone(lighter(GILT, -0.2), even('0,-76 10,-60 7,-34'), 0.3, 0.1);

export const HEAD = draw(
  put(fan(PLUME, -66, -44, -22, 0, 22, 44, 66), 0, -66),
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

export const FRIEZE = draw(
  stone(lighter(MARBLE, -0.06), box(0, 0, 44, 36), 0.8),
  bar(lighter(GILT, -0.2), 2.6, '4,29 10,29 10,8 34,8 34,22 20,22 20,15 27,15'),
  stone(lighter(MARBLE, -0.03), box(-2, -16, 46, 0), 0.8),
);

const FISH = draw(
  gem(GILT, '-6,0 -14,-5 -12,0 -14,5', { table: 0, relief: 0.08 }),
  gem(GILT, '-8,0 2,-5 11,0 2,4', { table: 0, relief: 0.1 }),
);

export const URN = draw(
  both(bar(tint(0.4, 0.08, 45), 3, '6,-44 17,-42 16,-30')),
  stone(tint(0.43, 0.09, 45), even('10,-50 6,-42 18,-30 16,-14 6,0'), 0.5, 0.1),
  bar(GILT, 3, '-17,-27 17,-27'),
);

export const coral = (colour: Tint): Drawing =>
  draw(
    ...[
      '0,0 -4,-16 -16,-26 -18,-40',
      '-14,-24 -27,-27',
      '0,-2 8,-18 20,-24 24,-36',
      '8,-18 6,-36',
      '-3,-14 -4,-32 -8,-48',
    ].map((branch) => bar(colour, 4.5, branch)),
  );

export function kelp(colour: Tint, [x, y]: Point, height: number, roll: Roll): Drawing {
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

export function jellyfish([x, y]: Point, size: number): Layer {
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

export const shoal = ([x, y]: Point, count: number, scale: number, roll: Roll): Drawing =>
  put(
    times(count, (fish) =>
      put(FISH, fish * 13, roll(-22, 22) - fish * 3, roll(-16, -4), roll(0.6, 1)),
    ),
    x,
    y,
    0,
    scale,
  );
