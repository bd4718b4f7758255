/** Lantern Grotto: a hut on stilts and a boat on a still lake, under strings of lanterns. */
import { flat, flip, oval, put } from '../art/draw';
import type { Point } from '../art/geometry';
import { tint } from '../art/tint';
import { AIR, BOAT, bridge, FLAME, garland, HUT, lit, MOONLIGHT } from './landmarks/grotto';
import { onTheLake, PAPERS, ROCK, streak, waterfall } from './landmarks/grotto';
import { band, faint, far, glow, mirrored, near, rollsFor, times, veil } from './paint';
import { landmark, type CavePainting, type Frame } from './paint';
import { bank, crystals, dripstone, fringe, lighter, motes, vault } from './rock';

export function grotto(frame: Frame): CavePainting {
  const { edge, foot, horizon, size } = frame;
  const roll = rollsFor('grotto');
  const [hut, boat]: Point[] = [
    [edge - 62 * size, foot - 72],
    [-edge + 72 * size, foot - 64],
  ];
  const porch: Point = [hut[0] - 103 * size, hut[1] - 91 * size];
  const prow: Point = [boat[0] + 58 * size, boat[1] - 61 * size];
  const crossing = far(put(bridge(edge * 0.4 + 62), 0, horizon));
  const stalagmites = times(edge / 16, (index) => {
    const x = roll(64, edge) * (index % 2 ? 1 : -1);
    return dripstone(tint(0.37, 0.08, 250), [x, horizon], roll(40, 64), -roll(90, 210));
  });
  const ripples = times(edge / 6, () =>
    flat(MOONLIGHT, oval(roll(-edge, edge), horizon + roll(2, 13) ** 2, roll(8, 30), 0.6, 6)),
  );

  const layers = [
    far(flat(AIR, band(frame, 0, foot))),
    glow(MOONLIGHT, 0.75, [0, horizon - 60], edge * 0.6 + 110, horizon * 0.7),
    ...waterfall(horizon, roll),
    far(stalagmites),
    crossing,
    ...times(11, (post) => lit([post * 42 - 210, horizon - 72], 0.36)),
    far(vault(tint(0.29, 0.075, 266), edge * 0.4 + 62, horizon * 0.3, horizon, roll)),
    far(vault(tint(0.24, 0.07, 275), edge * 0.72 + 42, horizon * 0.16, horizon, roll)),

    far(flat(tint(0.2, 0.06, 255), band(frame, horizon, foot))),
    veil(tint(0.42, 0.09, 232), 0.7, band(frame, horizon, foot)),
    glow(MOONLIGHT, 0.5, [0, horizon + 20], 90, 130),
    faint(0.4, mirrored(horizon, crossing)),
    glow(MOONLIGHT, 0.4, [0, horizon], edge, 14),
    faint(0.3, far(ripples)),

    far(fringe(lighter(ROCK, 0.04), frame, 44, 150, roll), fringe(ROCK, frame, 34, 84, roll)),
    garland([-edge, horizon * 0.42], [edge, horizon * 0.26], 34, 0.55),
    garland([-edge, 36], [edge, 70], 62, 0.9),
    ...times(edge / 30, (index) => {
      const [x, depth] = [roll(-0.75, 0.75) * edge, index / (edge / 30)];
      const [line, scale] = [horizon + 16 + depth * 135, 0.3 + depth * 0.4];
      return (
        streak([x, line], line - 4, scale) + lit([x, line - 25 * scale], scale, PAPERS[index % 3])
      );
    }),
    landmark(
      frame,
      onTheLake(hut[1], near(put(flip(HUT), ...hut, 0, size))),
      glow(FLAME, 0.3, [hut[0] + 10, hut[1] - 56 * size], 80 * size),
      onTheLake(boat[1], near(put(flip(BOAT), ...boat, 0, size))),
      streak(porch, hut[1], 1) + lit(porch, 0.8 * size),
      streak(prow, boat[1], 0.9) + lit(prow, 0.7 * size, PAPERS[1]),
    ),
    glow(tint(0.55, 0.2, 305), 0.4, [-edge + 20, foot - 36], 70),
    near(put(crystals(tint(0.45, 0.16, 305)), -edge + 14, foot - 22, 14, 0.6)),
    far(bank(lighter(ROCK, -0.03), frame, 46, roll)),
    ...motes(lighter(FLAME, 0.05), frame, 16, roll),
  ];
  return { layers, lamps: [porch, prow].map(([x, y]) => ({ at: [x, y + 12], tint: FLAME })) };
}
