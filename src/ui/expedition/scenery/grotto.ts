/** Lantern Grotto: a hut on stilts and a boat on a still lake, under strings of lanterns. */
import { between, type Outline, type Point } from '../../art/geometry';
import { tint, type Tint } from '../../art/tint';
import { bar, draw, even, flat, gem, oval, put, type Drawing } from '../../battle/art/draw';
import {
  band,
  box,
  faint,
  far,
  glow,
  mirrored,
  near,
  rollsFor,
  thread,
  times,
  veil,
} from './paint';
import type { Frame, Layer, Scene } from './paint';
import { bank, crystals, dripstone, fringe, lighter, motes, stone, vault } from './rock';

const AIR = tint(0.3, 0.08, 258);
const MOONLIGHT = tint(0.66, 0.11, 222);
const ROCK = tint(0.2, 0.06, 282);
const WOOD = tint(0.33, 0.06, 48);
const ROOF = tint(0.33, 0.1, 12);
const FLAME = tint(0.76, 0.16, 62);
const PAPERS = [tint(0.7, 0.16, 60), tint(0.6, 0.17, 30), tint(0.74, 0.13, 78)];

const lantern = (paper: Tint): Drawing =>
  draw(
    gem(paper, even('5,3 10,8 11,16 6,24'), { table: 0.5, relief: 0.08 }),
    flat(lighter(FLAME, 0.17), even('0,8 3,15 0,19')),
    flat(WOOD, even('2,0 6,4')),
    flat(WOOD, even('6,23 4,26 1,26 1,33')),
  );

const lit = ([x, y]: Point, size: number, paper = PAPERS[0]): Layer =>
  glow(FLAME, 0.42, [x, y + 14 * size], 52 * size) + far(put(lantern(paper), x, y, 0, size));

/** Lanterns on a rope that sags between two points. */
function garland(from: Point, to: Point, sag: number, size: number): Layer {
  const count = Math.round(Math.abs(to[0] - from[0]) / (72 * size));
  const rope: Outline = times(2 * count + 1, (knot): Point[] => {
    const share = knot / (2 * count);
    const [x, y] = between(from, to, share);
    return [[x, y + 4 * sag * share * (1 - share)]];
  });
  const lanterns = times(count, (index) => lit(rope[2 * index + 1], size, PAPERS[index % 3]));
  return thread(WOOD, 1.4 * size, rope) + lanterns.join('');
}

const HUT = draw(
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

const BOAT = draw(
  bar(WOOD, 2.5, '-38,-14 -46,-58 -58,-62'),
  stone(ROOF, '-12,-12 -8,-32 6,-38 26,-36 34,-12', 0.6),
  flat(lighter(FLAME, -0.15), '-8,-12 -5,-28 3,-32 8,-12'),
  stone(WOOD, '-60,-26 -36,-14 36,-14 56,-24 42,0 -40,0', 0.6, 0.09),
  bar(lighter(WOOD, 0.08), 3, '-61,-27 -36,-15 36,-15 57,-25'),
);

/** Three arches of a bridge, standing on the origin. */
const BRIDGE = draw(
  ...[-84, 0, 84].map((x) =>
    put(flat(tint(0.31, 0.07, 262), even('0,-44 18,-39 30,-24 33,0 43,0 43,-54')), x, 0),
  ),
  stone(tint(0.35, 0.07, 258), box(-170, -60, 170, -52), 0.8),
);

export function grotto(frame: Frame): Scene {
  const { edge, foot, horizon, size } = frame;
  const roll = rollsFor('grotto');
  const [hut, boat]: Point[] = [
    [-edge + 62 * size, foot - 92],
    [edge - 72 * size, foot - 84],
  ];
  const porch: Point = [hut[0] + 103 * size, hut[1] - 91 * size];
  const prow: Point = [boat[0] - 58 * size, boat[1] - 61 * size];
  const distance = [
    glow(MOONLIGHT, 0.75, [0, horizon - 60], edge * 0.6 + 110, horizon * 0.7),
    ...times(9, (fall) =>
      veil(
        MOONLIGHT,
        roll(0.3, 0.8),
        box(fall * 7 - 34, roll(0, 160), fall * 7 - 24, horizon),
        'up',
      ),
    ),
    far(
      times(edge / 14, () =>
        dripstone(
          tint(0.37, 0.08, 250),
          [roll(50, edge) * Math.sign(roll(-1, 1)), horizon],
          roll(22, 40),
          -roll(60, 190),
        ),
      ),
    ),
    far(put(BRIDGE, 0, horizon)),
    ...[-126, -84, -42, 0, 42, 84, 126].map((x) => lit([x, horizon - 72], 0.36)),
    far(vault(tint(0.29, 0.075, 266), edge * 0.4 + 62, horizon * 0.3, horizon, roll)),
    far(vault(tint(0.24, 0.07, 275), edge * 0.72 + 42, horizon * 0.16, horizon, roll)),
  ];
  const onTheLake = (line: number, ...layers: Layer[]): Layer =>
    faint(0.3, mirrored(line, ...layers)) + layers.join('');
  const streak = ([x]: Point, line: number, scale: number): Layer =>
    glow(FLAME, 0.4, [x, line + 30 * scale], 16 * scale, 48 * scale) +
    far(
      times(5, (wave) =>
        flat(
          lighter(FLAME, -0.08 - wave * 0.055),
          oval(x + roll(-3, 3), line + (8 + wave * 9) * scale, roll(5, 13) * scale, 0.9 * scale, 6),
        ),
      ),
    );

  const layers = [
    far(flat(AIR, band(frame, 0, foot))),
    ...distance,
    far(flat(tint(0.2, 0.06, 255), band(frame, horizon, foot))),
    veil(tint(0.42, 0.09, 232), 0.7, band(frame, horizon, foot)),
    glow(MOONLIGHT, 0.5, [0, horizon + 20], 90, 130),
    faint(0.5, mirrored(horizon, far(put(BRIDGE, 0, horizon)))),
    glow(MOONLIGHT, 0.4, [0, horizon], edge, 14),
    faint(
      0.3,
      far(
        times(edge / 6, () =>
          flat(MOONLIGHT, oval(roll(-edge, edge), horizon + roll(2, 13) ** 2, roll(8, 30), 0.6, 6)),
        ),
      ),
    ),
    far(fringe(lighter(ROCK, 0.04), frame, 44, 150, roll), fringe(ROCK, frame, 34, 84, roll)),
    garland([-edge, horizon * 0.3], [edge, horizon * 0.2], 34, 0.55),
    garland([-edge, 36], [edge, 70], 62, 0.9),
    ...times(edge / 30, (index) => {
      const [x, depth] = [roll(-0.75, 0.75) * edge, index / (edge / 30)];
      const [line, scale] = [horizon + 16 + depth * 135, 0.3 + depth * 0.4];
      return (
        streak([x, line], line - 4, scale) + lit([x, line - 25 * scale], scale, PAPERS[index % 3])
      );
    }),
    onTheLake(hut[1], near(put(HUT, ...hut, 0, size))),
    glow(FLAME, 0.3, [hut[0] - 10, hut[1] - 56 * size], 80 * size),
    onTheLake(boat[1], near(put(BOAT, ...boat, 0, size))),
    streak(porch, hut[1], 1) + lit(porch, 0.8 * size),
    streak(prow, boat[1], 0.9) + lit(prow, 0.7 * size, PAPERS[1]),
    glow(tint(0.55, 0.2, 305), 0.4, [edge - 20, foot - 50], 70),
    near(put(crystals(tint(0.45, 0.16, 305)), edge - 18, foot - 32, -14, 0.8)),
    far(bank(lighter(ROCK, -0.03), frame, 46, roll)),
    ...motes(lighter(FLAME, 0.05), frame, 16, roll),
  ];
  return { layers, lamps: [porch, prow].map(([x, y]) => ({ at: [x, y + 12], tint: FLAME })) };
}
