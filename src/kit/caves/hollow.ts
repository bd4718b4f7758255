/** Root Hollow: the foot of a vast tree, lit by toadstools and the threads of glow-worms. */
import { draw, flat, flip, put, type Drawing } from '../art/draw';
import type { Point } from '../art/geometry';
import { tint, type Tint } from '../art/tint';
import { AMBER, BARK, BLOOM, BRACKETS, DUSK, FERN, FIREFLY, glowWorm } from './landmarks/hollow';
import { MOSS, PINK, root, shining, TEAL } from './landmarks/hollow';
import { band, far, glow, near, rollsFor, times, veil, type CavePainting } from './paint';
import { landmark, type Frame } from './paint';
import { bank, boulder, lighter, motes, vault } from './rock';

export function hollow(frame: Frame): CavePainting {
  const { edge, foot, horizon, size } = frame;
  const roll = rollsFor('hollow');
  const tall: Point = [-edge + 52 * size, foot - 44];
  const stout: Point = [edge - 56 * size, foot - 50];
  const thicket = times(edge / 24, () => {
    const x = roll(-edge, edge);
    const bend: Point = [x + roll(-110, 110), horizon / 2];
    return root(tint(0.33, 0.1, 315), roll(14, 30), roll, [x, 0], bend, [x, horizon + 90]);
  });
  const trunk = [1, -1, 0.66, -0.66, 0.36, -0.36].flatMap((spread) => {
    const tip: Point = [spread * 200, horizon + 44 - Math.abs(spread) * 26];
    return root(
      tint(0.27, 0.065, 325),
      70,
      roll,
      [spread * 34, -20],
      [spread * 6, horizon + 10],
      tip,
    );
  });
  const mounds = (colour: Tint, y: number, radius: number, clearing: number): Drawing =>
    times(((edge - clearing) / radius) * 2 + 2, (index) => {
      const x = (clearing + (index * radius) / 2) * (index % 2 ? 1 : -1);
      return boulder(
        lighter(colour, roll(-0.02, 0.02)),
        [x, y + roll(-6, 6)],
        radius * roll(0.8, 1.3),
        roll,
      );
    });
  const steppingStones = times(6, (step) => {
    const at: Point = [20 * Math.sin(step * 1.5), horizon + 34 + step * 13 + step ** 2 * 2.2];
    return boulder(tint(0.33, 0.06, 175), at, 8 + step * 3.4, roll);
  });
  const wall = (): Drawing =>
    draw(
      root(lighter(BARK, -0.02), 30, roll, [edge - 70, -20], [edge - 20, 120], [edge - 96, 250]),
      root(BARK, 58, roll, [edge + 6, -30], [edge - 44, horizon / 2], [edge + 4, foot]),
      times(edge / 50, (index) => {
        const x = edge - 30 - index * 44;
        return root(BARK, 10, roll, [x, 24], [x + roll(-24, 24), 60], [x, roll(80, 150)]);
      }),
      root(BARK, 44, roll, [edge + 20, 70], [edge * 0.55, -30], [-edge * 0.2, roll(26, 62)]),
    );

  const layers = [
    far(flat(DUSK, band(frame, 0, foot))),
    glow(BLOOM, 0.75, [0, horizon - 70], edge * 0.8 + 130, horizon * 0.8),
    far(thicket, vault(lighter(DUSK, -0.02), edge * 0.8 + 40, horizon * 0.12, horizon, roll)),

    far(flat(tint(0.2, 0.045, 225), band(frame, horizon, foot))),
    veil(tint(0.4, 0.11, 315), 0.9, band(frame, horizon, foot)),
    glow(TEAL, 0.55, [0, foot - 86], 120 + edge * 0.3, 80),
    glow(FIREFLY, 0.7, [0, horizon - 30], 60, 120),
    far(mounds(tint(0.28, 0.07, 295), horizon, 24, 70), trunk),
    far(mounds(tint(0.26, 0.05, 215), horizon + 46, 26, 84)),
    ...times(edge / 24, (index) => {
      const at: Point = [roll(60, edge) * (index % 2 ? 1 : -1), horizon + roll(30, 44)];
      return shining(index % 3 ? TEAL : PINK, at, roll(-9, 9), roll(0.16, 0.34));
    }),
    far(mounds(tint(0.24, 0.05, 180), horizon + 104, 34, edge * 0.3 + 70), steppingStones),

    ...times(edge / 13, (index) => glowWorm(-edge + index * 26 + roll(0, 20), roll(60, 210))),
    far(wall(), flip(wall())),
    glow(AMBER, 0.35, [-edge + 30, 150], 66),
    near(put(BRACKETS, -edge + 16, 150)),
    glow(AMBER, 0.35, [edge - 30, horizon * 0.36], 56),
    near(put(flip(BRACKETS), edge - 20, horizon * 0.36, 0, 0.8)),

    landmark(
      frame,
      shining(PINK, tall, 7, 1.15 * size),
      shining(TEAL, stout, -8, 0.88 * size),
      shining(TEAL, [tall[0] + 58 * size, foot - 32], 14, 0.45 * size),
      shining(AMBER, [stout[0] - 52 * size, foot - 30], -14, 0.42 * size),
    ),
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
