/** Root Hollow: the foot of a vast tree, lit by toadstools and the threads of glow-worms. */
import { between, type Outline, type Point } from '../../art/geometry';
import { tint, type Tint } from '../../art/tint';
import {
  draw,
  even,
  fan,
  flat,
  flip,
  gem,
  oval,
  put,
  round,
  type Drawing,
} from '../../battle/art/draw';
import { band, faint, far, glow, near, rollsFor, thread, times, veil } from './paint';
import type { Frame, Layer, Roll, Scene } from './paint';
import { bank, boulder, lighter, motes, stone, vault } from './rock';

const DUSK = tint(0.25, 0.08, 305);
const BLOOM = tint(0.58, 0.17, 325);
const BARK = tint(0.25, 0.045, 15);
const MOSS = tint(0.33, 0.08, 155);
const STALK = tint(0.55, 0.05, 300);
const PINK = tint(0.56, 0.19, 345);
const TEAL = tint(0.6, 0.12, 190);
const FIREFLY = tint(0.86, 0.17, 125);
const AMBER = tint(0.68, 0.15, 62);

/** It curves from its base by way of `bend` to its tip, thinning as it goes. */
function root(colour: Tint, width: number, [from, bend, to]: Outline, roll: Roll): Drawing {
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

const toadstool = (cap: Tint): Drawing =>
  draw(
    flat(lighter(cap, 0.16), oval(0, -91, 49, 10)),
    put(
      fan(
        flat(lighter(cap, -0.04), '0,0 -1.2,48 1.2,48'),
        ...times(15, (gill) => gill * 12 - 84),
      ).map((gill) => ({ ...gill, points: gill.points.map(([x, y]): Point => [x, y * 0.22]) })),
      0,
      -92,
    ),
    stone(STALK, '-6,-92 7,-92 5,-50 12,-8 8,2 -12,2 -14,-8 -8,-50', 0.4, 0.1),
    stone(lighter(STALK, 0.1), even('6,-74 13,-62 0,-64'), 0.3),
    gem(cap, even('0,-136 22,-131 42,-115 55,-91 28,-95 0,-96'), {
      brilliant: true,
      table: 0.55,
      relief: 0.1,
    }),
    ...SPOTS.map(([x, y, radius]) => flat(lighter(cap, 0.27), oval(x, y, radius, radius * 0.7, 6))),
  );

const shining = (cap: Tint, [x, y]: Point, lean: number, size: number): Layer =>
  glow(lighter(cap, 0.08), 0.5, [x + lean * 1.6 * size, y - 96 * size], 120 * size) +
  (size > 0.4 ? near : far)(put(toadstool(cap), x, y, lean, size));

const BRACKETS = draw(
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
const FERN = draw(fan(frond, 4, 42), fan(flip(frond), -16, -52));

export function hollow(frame: Frame): Scene {
  const { edge, foot, horizon, size } = frame;
  const roll = rollsFor('hollow');
  const sides = [-1, 1];
  const trunk = tint(0.29, 0.07, 325);
  const [tall, stout]: Point[] = [
    [-edge + 52 * size, foot - 44],
    [edge - 56 * size, foot - 50],
  ];
  const glowWorm = (x: number, length: number): Layer =>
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

  const layers = [
    far(flat(DUSK, band(frame, 0, foot))),
    glow(BLOOM, 0.75, [0, horizon - 70], edge * 0.8 + 130, horizon * 0.8),
    far(
      times(edge / 24, () => {
        const x = roll(-edge, edge);
        return root(
          tint(0.33, 0.1, 315),
          roll(14, 30),
          [
            [x, 0],
            [x + roll(-70, 70), horizon / 2],
            [x + roll(-40, 40), horizon + 90],
          ],
          roll,
        );
      }),
    ),
    far(vault(lighter(DUSK, -0.02), edge * 0.8 + 40, horizon * 0.12, horizon, roll)),
    far(flat(tint(0.19, 0.04, 200), band(frame, horizon, foot))),
    veil(tint(0.36, 0.09, 310), 0.9, band(frame, horizon, foot)),
    far(
      ...[1, -1, 0.66, -0.66, 0.36, -0.36].map((spread) =>
        root(
          trunk,
          62,
          [
            [spread * 34, -20],
            [spread * 6, horizon + 10],
            [spread * 190, horizon + 44 - Math.abs(spread) * 26],
          ],
          roll,
        ),
      ),
    ),
    glow(FIREFLY, 0.4, [0, horizon - 26], 70, 90),
    ...times(edge / 22, (index) =>
      shining(
        index % 2 ? TEAL : PINK,
        [roll(-edge, edge), horizon + 8 + index * 2],
        roll(-9, 9),
        roll(0.14, 0.32),
      ),
    ),
    glow(TEAL, 0.4, [0, foot - 76], 130, 46),
    far(
      times(6, (step) =>
        boulder(
          lighter(MOSS, -0.02),
          [20 * Math.sin(step * 1.5), horizon + 34 + step * 13 + step ** 2 * 2.2],
          8 + step * 3.4,
          roll,
        ),
      ),
    ),
    ...times(edge / 13, (index) => glowWorm(-edge + index * 26 + roll(0, 20), roll(60, 210))),
    ...sides.map((side) =>
      far(
        root(
          lighter(BARK, -0.02),
          30,
          [
            [side * (edge - 70), -20],
            [side * (edge - 20), 120],
            [side * (edge - 96), 250],
          ],
          roll,
        ),
        root(
          BARK,
          58,
          [
            [side * (edge + 6), -30],
            [side * (edge - 44), horizon * 0.5],
            [side * (edge + 4), foot],
          ],
          roll,
        ),
        root(
          BARK,
          44,
          [
            [side * (edge + 20), 70],
            [side * edge * 0.55, -30],
            [-side * edge * 0.2, 44 + side * 16],
          ],
          roll,
        ),
        times(edge / 50, (index) => {
          const x = side * (edge - 30 - index * 44);
          return root(
            BARK,
            10,
            [
              [x, 10],
              [x + roll(-24, 24), 60],
              [x + roll(-16, 16), roll(80, 150)],
            ],
            roll,
          );
        }),
      ),
    ),
    glow(AMBER, 0.35, [-edge + 30, 150], 66) + near(put(BRACKETS, -edge + 16, 150)),
    glow(AMBER, 0.35, [edge - 30, horizon * 0.36], 56) +
      near(put(flip(BRACKETS), edge - 20, horizon * 0.36, 0, 0.8)),
    shining(PINK, tall, 7, 1.15 * size),
    shining(TEAL, stout, -8, 0.88 * size),
    shining(TEAL, [tall[0] + 58 * size, foot - 32], 14, 0.45 * size),
    shining(AMBER, [stout[0] - 52 * size, foot - 30], -14, 0.42 * size),
    far(bank(lighter(MOSS, -0.12), frame, 62, roll)),
    far(put(FERN, -edge + 18, foot - 8, 8, size), put(FERN, edge - 22, foot - 4, -8, size)),
    ...motes(FIREFLY, frame, 26, roll),
  ];
  const lamps = [
    { at: [tall[0] + 12, tall[1] - 100 * size], tint: PINK },
    { at: [stout[0] - 10, stout[1] - 78 * size], tint: TEAL },
  ] as const;
  return { layers, lamps };
}
