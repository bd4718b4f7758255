/** The Old Mine: timbers and rails that run off towards a furnace glow, and a cart left loaded. */
import { both, draw, flat, put, type Drawing } from '../art/draw';
import { between, type Point } from '../art/geometry';
import { tint, type Tint } from '../art/tint';
import { CART, chain, EMBER, FLAME, IRON, lampAt, ORE, plank, ROCK, seam } from './landmarks/mine';
import { SIDING, STORES, TIMBER, timberSet, TURQUOISE, wheel } from './landmarks/mine';
import { band, far, glow, near, rollsFor, thread, times, veil, type CavePainting } from './paint';
import { landmark, type Frame } from './paint';
import { bank, boulder, crystals, lighter, motes, vault } from './rock';

export function mine(frame: Frame): CavePainting {
  const { edge, foot, horizon, size } = frame;
  const roll = rollsFor('mine');
  const end: Point = [0, horizon - 22];
  /** A point on the floor, at a share of the way from the far end to the foot of the frame. */
  const onFloor = (x: number, share: number): Point => between(end, [x, foot], share);
  const galleries = [0.17, 0.3, 0.48, 0.72, 1].map((scale) => {
    const [across, top] = between(end, [edge - 10, 46], scale);
    const base = end[1] + 20 + scale * 80;
    const warmth = 1 - scale;
    return far(
      vault(
        tint(0.2 + warmth * 0.14, 0.03 + warmth * 0.07, 340 + warmth * 55),
        across + 8 * scale,
        top - 14 * scale,
        base - 12,
        roll,
      ),
      timberSet(lighter(TIMBER, warmth * 0.06), across, top, base, 25 * scale),
    );
  });
  const sleepers = times(13, (index) => {
    const share = 0.12 * 1.19 ** index;
    return plank(lighter(TIMBER, -0.02), 12 * share, onFloor(-82, share), onFloor(82, share));
  });
  const rail = (colour: Tint, half: number): Drawing =>
    both(flat(colour, [onFloor(54, 0.1), onFloor(54 + half, 1.1), onFloor(54 - half, 1.1)]));
  const rubble = times(edge / 9, () => {
    const at = onFloor(roll(-1.4, 1.4) * edge, roll(0.5, 1));
    return boulder(lighter(ROCK, 0.07), at, roll(3, 9), roll);
  });
  const seams = [0.36, 0.44, 0.62, 0.7].map((share, index) =>
    seam([(index % 2 ? 1 : -1) * edge * roll(0.76, 0.84), horizon * share], roll),
  );
  const cart: Point = [edge - 72 * size, foot - 62];
  const lamps: Point[] = [
    [-edge + 62, 104],
    [edge - 74, 128],
  ];

  const layers = [
    far(flat(tint(0.45, 0.12, 42), band(frame, 0, horizon))),
    far(flat(ROCK, band(frame, horizon, foot))),
    veil(tint(0.36, 0.08, 42), 1, band(frame, horizon, foot)),
    glow(FLAME, 0.8, end, 64, 100),
    ...galleries,
    ...seams,
    far(rubble, sleepers, rail(lighter(IRON, -0.1), 7), rail(tint(0.58, 0.06, 55), 2.5)),
    glow(EMBER, 0.4, end, 170, 190),

    near(put(wheel(TIMBER, 34), edge - 112, 44), chain(edge - 146, 50, 9)),
    near(chain(-edge + 112, 60, 4)),
    ...lamps.map((at) => thread(IRON, 1.8, [[at[0], 58], at]) + lampAt(at, 1.1)),

    landmark(
      frame,
      near(put(STORES, -edge + 58 * size, foot - 70, 0, size)),
      lampAt([-edge + 28 * size, foot - 70 - 73 * size], 0.9 * size),
      glow(ORE, 0.45, [cart[0], cart[1] - 70 * size], 90 * size),
      near(put(draw(SIDING, CART), ...cart, 0, size)),
    ),
    far(bank(lighter(ROCK, -0.03), frame, 44, roll)),
    glow(TURQUOISE, 0.5, [-edge + 22, foot - 36], 66),
    near(put(crystals(TURQUOISE), -edge + 20, foot - 14, 12, 0.75)),
    ...motes(lighter(EMBER, 0.1), frame, 16, roll),
  ];
  return { layers, lamps: lamps.map(([x, y]) => ({ at: [x, y + 20], tint: FLAME })) };
}
