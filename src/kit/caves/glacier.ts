/** Glacier Halls: a nave of ice under the northern lights, with a mammoth in its wall. */
import { flat, oval, put, type Drawing } from '../art/draw';
import type { Point } from '../art/geometry';
import { tint, type Tint } from '../art/tint';
import { archOf, aurora, BLOCK, CAMP, FIRE, GLEAM, ICE, MAMMOTH, NIGHT } from './landmarks/glacier';
import { SHEEN, SNOW } from './landmarks/glacier';
import { band, faint, far, glow, mirrored, near, rollsFor, thread, times, veil } from './paint';
import { landmark, type CavePainting, type Frame } from './paint';
import { bank, crystals, dripstone, fringe, lighter, motes, stone } from './rock';

export function glacier(frame: Frame): CavePainting {
  const { edge, foot, horizon, size } = frame;
  const roll = rollsFor('glacier');
  const block: Point = [edge - 66 * size, foot - 72];
  const camp: Point = [-edge + 84 * size, foot - 66];
  const arches = [0.26, 0.44, 0.68, 1].map((scale) => {
    const base = horizon + scale * 44;
    const colour = lighter(ICE, 0.09 - scale * 0.17);
    const top = horizon - (horizon - 34) * (0.2 + scale * 0.8);
    return { base, layer: far(archOf(colour, (edge - 14) * scale, top, base, 46 * scale, roll)) };
  });
  const frozen = [
    far(put(stone(lighter(ICE, 0.1), BLOCK, 0.78, 0.12), ...block, 0, size)),
    glow(GLEAM, 0.75, [block[0] - 10, block[1] - 60 * size], 95 * size),
    far(put(MAMMOTH, ...block, 0, size)),
    faint(0.26, far(put(SHEEN, ...block, 0, size))),
  ];
  const peaks = (colour: Tint, height: number): Drawing =>
    times(edge / 20, () =>
      dripstone(colour, [roll(-edge, edge), horizon], roll(60, 110), -height * roll(0.5, 1)),
    );
  const cracks = times(edge / 26, () => {
    const [x, y] = [roll(-edge, edge), roll(horizon + 50, foot - 20)];
    const line = [0, 18, 36, 54, 72].map((along): Point => [x + along, y + roll(-6, 6)]);
    return thread(GLEAM, 0.7, line);
  });

  const layers = [
    far(flat(NIGHT, band(frame, 0, foot))),
    ...aurora(frame, tint(0.6, 0.17, 300), 105, 2.4),
    ...aurora(frame, tint(0.76, 0.17, 165), 170, 0.4),
    veil(lighter(ICE, 0.06), 1, band(frame, horizon * 0.25, horizon), 'up'),
    far(peaks(lighter(ICE, -0.04), horizon * 0.55)),
    glow(GLEAM, 0.6, [0, horizon - 40], 170, 230),
    far(flat(lighter(NIGHT, 0.04), band(frame, horizon, foot))),
    veil(ICE, 0.9, band(frame, horizon, foot)),
    glow(GLEAM, 0.45, [0, horizon + 10], 120, 150),
    far(put(crystals(tint(0.66, 0.1, 212)), 0, horizon + 4, 0, 1.25)),
    faint(0.22, ...arches.map(({ base, layer }) => mirrored(base, layer))),
    faint(0.3, ...cracks),
    ...arches.map(({ layer }) => layer),
    far(
      fringe(lighter(ICE, -0.03), frame, 17, 92, roll),
      fringe(lighter(NIGHT, 0.08), frame, 30, 44, roll),
    ),
    landmark(
      frame,
      faint(0.22, mirrored(block[1], ...frozen)),
      ...frozen,
      far(stone(SNOW, oval(camp[0] - 14, camp[1], 78 * size, 13, 9), 0.75)),
      near(put(CAMP, ...camp, 0, size)),
      glow(FIRE, 0.45, [camp[0], camp[1] - 6], 75, 50),
    ),
    far(bank(lighter(SNOW, -0.13), frame, 52, roll)),
    near(
      put(crystals(lighter(ICE, 0.1)), -edge + 12, foot - 22, 14, 0.85),
      put(crystals(ICE), edge - 26, foot - 12, -10, 0.7),
    ),
    ...motes(lighter(GLEAM, 0.08), frame, 34, roll),
  ];
  const lamps = [
    { at: [camp[0], camp[1] - 12], tint: FIRE },
    { at: [0, horizon - 30], tint: GLEAM },
  ] as const;
  return { layers, lamps };
}
