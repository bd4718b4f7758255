/** Sunken Temple: daylight slants through deep water onto a shrine, its columns and a fallen head. */
import { both, draw, flat, flip, gem, oval, put, round, type Drawing } from '../art/draw';
import type { Point } from '../art/geometry';
import { tint, type Tint } from '../art/tint';
import { column, coral, CORAL, DAYLIGHT, DEEP, FRIEZE, GILT, HAZE, HEAD } from './landmarks/temple';
import { JELLY, jellyfish, kelp, KELP, MARBLE, shoal, SHRINE, URN } from './landmarks/temple';
import { band, box, faint, far, glow, near, rollsFor, thread, times, veil } from './paint';
import { landmark, type CavePainting, type Frame } from './paint';
import { bank, boulder, lighter, stone } from './rock';

export function temple(frame: Frame): CavePainting {
  const { edge, foot, horizon, size } = frame;
  const roll = rollsFor('temple');
  const head: Point = [edge - 72 * size, foot - 46];
  const eyes: Point = [head[0] - 15 * size, head[1] - 66 * size];
  const jelly: Point = [edge - 84, 132];
  /** A whole column on the left, and its broken twin on the right. */
  const ruins = (colour: Tint, x: number, height: number, base: number, scale: number): Drawing =>
    draw(
      put(column(colour, height / scale, true), -x, base, 0, scale),
      put(column(colour, (height * 0.7) / scale, false), x, base, 3, scale),
    );
  const colonnade = times(edge / 60, (index) =>
    ruins(lighter(HAZE, -0.02), 130 + index * 58, roll(110, 230), horizon, 0.5),
  );
  const frieze = (blocks: number): Drawing =>
    times(blocks, (index) => put(FRIEZE, -edge + index * 44 - 8, 16));
  const onFloor = ([across, down]: Point): Point => [
    (across - 2.5) * (30 + down * 9),
    horizon + 24 + down * 14 + down ** 2 * 3.4,
  ];
  const pavement = times(25, (slab) => {
    const [across, down] = [slab % 5, Math.floor(slab / 5)];
    const shape = box(across, down, across + 0.94, down + 0.9).map(onFloor);
    return stone(lighter(HAZE, roll(-0.07, -0.02)), shape, 0.85, 0.05);
  });
  const rays = times(edge / 32, (index) => {
    const [x, width] = [-edge * 0.7 + index * 62 + roll(-16, 16), roll(8, 30)];
    return veil(DAYLIGHT, roll(0.1, 0.2), [
      [x, 0],
      [x + width, 0],
      [x + width * 3 - 150, foot],
      [x - 170, foot],
    ]);
  });
  const creepers = [-edge + 52, -edge + 96, edge - 44].flatMap((x) =>
    kelp(KELP, [x, 46], -roll(40, 110), roll),
  );
  const weeds = (): Drawing =>
    [8, 30, 52].flatMap((x) =>
      kelp(lighter(KELP, -x / 900), [edge - x, foot - 50], roll(130, 260) - x, roll),
    );
  const coins = times(7, () =>
    gem(GILT, oval(-edge + roll(110, 170) * size, foot - roll(20, 38), 5, 2.6, 6)),
  );
  const bubbles = times(edge / 9, () => {
    const ring = round(roll(-edge, edge), roll(0, foot - 60), roll(1.5, 4.5));
    return thread(DAYLIGHT, 0.8, [...ring, ring[0]]);
  });

  const layers = [
    far(flat(DEEP, band(frame, 0, foot))),
    veil(tint(0.36, 0.08, 200), 0.9, band(frame, 0, horizon)),
    glow(DAYLIGHT, 0.4, [0, horizon - 130], 120 + edge * 0.5, 260),
    far(colonnade, flat(lighter(DEEP, 0.01), band(frame, horizon, foot))),
    veil(HAZE, 1, band(frame, horizon, foot)),
    landmark(
      frame,
      far(put(SHRINE, 0, horizon + 14, 0, 1.05)),
      glow(GILT, 0.5, [0, horizon - 56], 80),
    ),
    far(pavement, ruins(HAZE, edge * 0.66, horizon * 0.66, horizon + 26, 0.8)),
    ...rays,
    faint(0.45, far(shoal([-edge * 0.4, horizon * 0.42], 12, 0.6, roll))),

    far(both(put(column(MARBLE, (horizon + 6) / 1.1, true), edge - 20, horizon + 72, 0, 1.1))),
    near(frieze(Math.min(5, edge / 62)), flip(frieze(2))),
    far(creepers, weeds(), flip(weeds()), shoal([-edge + 120, 150], 9, 0.95, roll)),
    jellyfish(jelly, 1),
    jellyfish([jelly[0] - 42, jelly[1] + 52], 0.55),

    landmark(
      frame,
      near(put(HEAD, ...head, -13, size * 1.05)),
      glow(DAYLIGHT, 0.35, eyes, 62 * size, 34 * size),
      near(put(column(MARBLE, 60, false), -edge + 62 * size, foot - 62, 9, size)),
      near(put(URN, -edge + 112 * size, foot - 44, 24, size)),
    ),
    far(bank(lighter(DEEP, -0.03), frame, 60, roll)),
    near(put(coral(CORAL), -edge + 32, foot - 34, 6, size)),
    near(put(coral(lighter(JELLY, -0.22)), head[0] - 62 * size, foot - 22, 10, 0.8)),
    near(boulder(DEEP, [-edge + 30, foot - 26], 24, roll), coins),
    faint(0.4, ...bubbles),
  ];
  const lamps = [
    { at: jelly, tint: JELLY },
    { at: eyes, tint: DAYLIGHT },
  ];
  return { layers, lamps };
}
