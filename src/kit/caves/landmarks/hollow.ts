/** The colours of Root Hollow, and the things that stand there. */
import { draw, even, fan, flat, flip, gem, oval, put, round, type Drawing } from '../../art/draw';
import { between, polar, type Outline, type Point } from '../../art/geometry';
import { tint, type Tint } from '../../art/tint';
import { faint, far, glow, near, thread, times, type Layer, type Roll } from '../paint';
import { lighter, stone } from '../rock';

export const DUSK = tint(0.25, 0.08, 305);
export const BLOOM = tint(0.58, 0.17, 325);
export const BARK = tint(0.25, 0.045, 15);
export const MOSS = tint(0.33, 0.08, 155);
const STALK = tint(0.55, 0.05, 300);
export const PINK = tint(0.56, 0.19, 345);
export const TEAL = tint(0.6, 0.12, 190);
export const FIREFLY = tint(0.86, 0.17, 125);
export const AMBER = tint(0.68, 0.15, 62);

/** It curves from its base by way of `bend` to its tip, thinning as it goes. */
export function root(
  colour: Tint,
  width: number,
  roll: Roll,
  from: Point,
  bend: Point,
  to: Point,
): Drawing {
  const joints = 11;
  const along = (share: number): Point =>
    between(between(from, bend, share), between(bend, to, share), share);
  const rings = times(joints + 1, (joint): Outline[] => {
    const share = joint / joints;
    const [[x, y], [nextX, nextY]] = [along(share), along(share + 0.01)];
    const scale = (width * (1.03 - share) ** 0.9) / Math.hypot(nextX - x, nextY - y);
    const sway = roll(-0.14, 0.14) + 0.3 * share * Math.sin(joint * 1.3);
    return [
      [-0.5, roll(-0.3, -0.1), roll(0.1, 0.3), 0.5].map((side) => [
        x + (nextY - y) * scale * (side + sway),
        y - (nextX - x) * scale * (side + sway),
      ]),
    ];
  });
  return draw(
    flat(colour, [...rings.map((ring) => ring[0]), ...rings.map((ring) => ring[3]).reverse()]),
    times(joints, (joint) =>
      [0.06, 0.005, -0.045].flatMap((light, strip) => {
        const [a, b] = [rings[joint], rings[joint + 1]];
        return flat(lighter(colour, light + roll(-0.014, 0.014)), [
          a[strip],
          a[strip + 1],
          b[strip + 1],
          b[strip],
        ]);
      }),
    ),
  );
}

const SPOTS = [
  [-26, -112, 5],
  [-4, -124, 6],
  [20, -116, 4.5],
  [2, -107, 3.5],
  [36, -104, 3],
  [-41, -101, 2.6],
];

function onRim(degrees: number): Point {
  const [x, y] = polar(48, degrees);
  return [x, y * 0.22 - 92];
}

const toadstool = (cap: Tint): Drawing =>
  draw(
    flat(lighter(cap, 0.16), oval(0, -91, 49, 10)),
    times(15, (gill) =>
      flat(lighter(cap, -0.04), [[0, -93], onRim(gill * 12 + 95), onRim(gill * 12 + 98)]),
    ),
    stone(STALK, '-6,-96 7,-96 5,-50 12,-8 8,2 -12,2 -14,-8 -8,-50', 0.4, 0.1),
    stone(lighter(STALK, 0.1), even('6,-74 13,-62 0,-64'), 0.3),
    gem(cap, even('0,-136 22,-131 42,-115 55,-91 28,-95 0,-96'), {
      brilliant: true,
      table: 0.55,
      relief: 0.1,
    }),
    ...SPOTS.map(([x, y, radius]) => flat(lighter(cap, 0.27), oval(x, y, radius, radius * 0.7, 6))),
  );

export const shining = (cap: Tint, [x, y]: Point, lean: number, size: number): Layer =>
  glow(lighter(cap, 0.08), 0.5, [x + lean * 1.6 * size, y - 96 * size], 120 * size) +
  (size > 0.4 ? near : far)(put(toadstool(cap), x, y, lean, size));

export const BRACKETS = draw(
  ...[
    [0, 0, 1],
    [-3, 17, 0.72],
    [-2, -15, 0.55],
  ].map(([x, y, size]) =>
    put(
      draw(
        flat(lighter(AMBER, 0.16), '0,0 38,0 26,6 0,9'),
        gem(AMBER, '0,-12 24,-10 39,0 0,2', { relief: 0.09 }),
      ),
      x,
      y,
      0,
      size,
    ),
  ),
);

const frond = times(9, (pair) =>
  put(
    fan(stone(lighter(MOSS, 0.06), even('0,-20 3.4,-9 0,0'), 0), -62, 62),
    pair ** 2 * 0.3,
    -pair * 8,
    pair * 5,
    1 - pair * 0.08,
  ),
);
export const FERN = draw(fan(frond, 4, 42), fan(flip(frond), -16, -52));

export const glowWorm = (x: number, length: number): Layer =>
  faint(
    0.45,
    thread(TEAL, 0.6, [
      [x, 0],
      [x, length],
    ]),
  ) +
  glow(TEAL, 0.6, [x, length], 13) +
  far(
    times(4, (bead) =>
      flat(lighter(TEAL, 0.25 - bead * 0.07), round(x, length - bead * 13, 2.3 - bead * 0.4, 4)),
    ),
  );
