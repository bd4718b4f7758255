/** The colours of Lantern Grotto, and the things that stand there. */
import { bar, both, draw, even, flat, gem, oval, put, type Drawing } from '../../art/draw';
import { between, type Outline, type Point } from '../../art/geometry';
import { tint, type Tint } from '../../art/tint';
import { box, faint, far, glow, mirrored, thread, times, veil, type Layer } from '../paint';
import type { Roll } from '../paint';
import { lighter, stone } from '../rock';

export const AIR = tint(0.3, 0.08, 258);
export const MOONLIGHT = tint(0.66, 0.11, 222);
export const ROCK = tint(0.2, 0.06, 282);
const WOOD = tint(0.33, 0.06, 48);
const ROOF = tint(0.33, 0.1, 12);
export const FLAME = tint(0.76, 0.16, 62);
export const PAPERS = [tint(0.7, 0.16, 60), tint(0.6, 0.17, 30), tint(0.74, 0.13, 78)];

const lantern = (paper: Tint): Drawing =>
  draw(
    gem(paper, even('5,3 10,8 11,16 6,24'), { table: 0.5, relief: 0.08 }),
    flat(lighter(FLAME, 0.17), even('0,8 3,15 0,19')),
    flat(WOOD, even('2,0 6,4')),
    flat(WOOD, even('6,23 4,26 1,26 1,33')),
  );

export const lit = ([x, y]: Point, size: number, paper = PAPERS[0]): Layer =>
  glow(FLAME, 0.42, [x, y + 14 * size], 52 * size) + far(put(lantern(paper), x, y, 0, size));

/** Lanterns on a rope that sags between two points. */
export function garland(from: Point, to: Point, sag: number, size: number): Layer {
  const count = Math.round(Math.abs(to[0] - from[0]) / (72 * size));
  const rope: Outline = times(2 * count + 1, (knot): Point[] => {
    const share = knot / (2 * count);
    const [x, y] = between(from, to, share);
    return [[x, y + 4 * sag * share * (1 - share)]];
  });
  const lanterns = times(count, (index) => lit(rope[2 * index + 1], size, PAPERS[index % 3]));
  return thread(WOOD, 1.4 * size, rope) + lanterns.join('');
}

export const HUT = draw(
  ...[-52, -18, 18, 52, 88].map((x) => bar(lighter(WOOD, -0.08), 5, `${x},-26 ${x},0`)),
  bar(lighter(WOOD, -0.08), 3, '-52,-4 -18,-24 18,-4'),
  ...times(5, (plank) => [
    stone(WOOD, box(-48, -88 + plank * 12, 30, -76 + plank * 12), 0.85, 0.05),
  ]),
  stone(WOOD, '-9,-122 32,-86 -50,-86', 0.7, 0.04),
  stone(lighter(ROOF, -0.04), '-9,-134 10,-108 38,-90 52,-92 42,-78 4,-98 -9,-114', 0.4),
  stone(ROOF, '-9,-134 -9,-114 -22,-98 -60,-78 -70,-92 -56,-90 -28,-108', 0.4),
  gem(FLAME, oval(-27, -62, 12, 12, 8), { relief: 0.06 }),
  bar(WOOD, 2, '-27,-73 -27,-51'),
  bar(WOOD, 2, '-38,-62 -16,-62'),
  gem(lighter(FLAME, -0.12), '-2,-66 8,-74 18,-66 18,-29 -2,-29', { table: 0.7, relief: 0.07 }),
  bar(WOOD, 7, '-66,-26 98,-26'),
  bar(WOOD, 2.5, '32,-44 88,-44'),
  bar(WOOD, 3, '58,-46 58,-29'),
  bar(WOOD, 4, '88,-29 88,-88 104,-92'),
);

export const BOAT = draw(
  bar(WOOD, 2.5, '-38,-14 -46,-58 -58,-62'),
  stone(ROOF, '-12,-12 -8,-32 6,-38 26,-36 34,-12', 0.6),
  flat(lighter(FLAME, -0.15), '-8,-12 -5,-28 3,-32 8,-12'),
  stone(WOOD, '-60,-26 -36,-14 36,-14 56,-24 42,0 -40,0', 0.6, 0.09),
  bar(lighter(WOOD, 0.08), 3, '-61,-27 -36,-15 36,-15 57,-25'),
);

/** Arches that reach at least that far to each side, standing on the origin. */
export function bridge(across: number): Drawing {
  const arch = flat(tint(0.3, 0.07, 262), even('0,-44 18,-39 30,-24 33,0 43,0 43,-54'));
  const parapet = stone(tint(0.35, 0.07, 258), box(-42, -60, 42, -52), 0.8);
  return both(times(across / 84 + 1, (span) => put(draw(arch, parapet), span * 84, 0)));
}

export const waterfall = (base: number, roll: Roll): Layer[] =>
  times(12, (strand) => {
    const x = strand * 5.5 - 36;
    return veil(MOONLIGHT, roll(0.25, 0.7), box(x, roll(0, base / 2), x + roll(4, 12), base), 'up');
  });

/** With its reflection under it. */
export const onTheLake = (line: number, layer: Layer): Layer =>
  faint(0.3, mirrored(line, layer)) + layer;

/** The trail that a lantern lays on the water. */
export function streak([x]: Point, line: number, scale: number): Layer {
  const ripple = (wave: number): Drawing =>
    flat(
      lighter(FLAME, -0.08 - wave * 0.055),
      oval(2 * Math.sin(wave * 2 + x), 8 + wave * 9, 9 + 4 * Math.sin(wave * 5 + x), 0.9, 6),
    );
  return (
    glow(FLAME, 0.4, [x, line + 30 * scale], 16 * scale, 48 * scale) +
    far(put(times(5, ripple), x, line, 0, scale))
  );
}
