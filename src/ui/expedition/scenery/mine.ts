/** The Old Mine: timbers and rails that run off towards a furnace glow, and a cart left loaded. */
import { between, polar, type Point } from '../../art/geometry';
import { tint, type Tint } from '../../art/tint';
import {
  arc,
  bar,
  both,
  draw,
  even,
  fan,
  flat,
  gem,
  jewel,
  oval,
  put,
  round,
} from '../../battle/art/draw';
import type { Drawing } from '../../battle/art/draw';
import { band, box, far, glow, near, rollsFor, thread, times, veil } from './paint';
import type { Frame, Layer, Scene } from './paint';
import { bank, boulder, crystals, lighter, motes, stone, vault } from './rock';

const ROCK = tint(0.21, 0.03, 320);
const TIMBER = tint(0.33, 0.065, 50);
const IRON = tint(0.36, 0.03, 262);
const EMBER = tint(0.66, 0.17, 46);
const FLAME = tint(0.82, 0.14, 72);
const ORE = tint(0.68, 0.14, 74);
const TURQUOISE = tint(0.52, 0.1, 195);

const plank = (colour: Tint, width: number, [ax, ay]: Point, [bx, by]: Point): Drawing => {
  const length = Math.hypot(bx - ax, by - ay);
  const turn = (Math.atan2(by - ay, bx - ax) * 180) / Math.PI;
  const grain = (y: number, from: number, to: number): Drawing =>
    flat(
      lighter(colour, -0.05),
      oval((length * (from + to)) / 2, y * width, (length * (to - from)) / 2, width * 0.03, 4),
    );
  return put(
    draw(
      flat(colour, box(0, -width / 2, length, width / 2)),
      flat(lighter(colour, 0.07), box(0, -width / 2, length, -width * 0.3)),
      flat(lighter(colour, -0.07), box(0, width * 0.28, length, width / 2)),
      grain(-0.1, 0.02, 0.6),
      grain(0.12, 0.35, 1),
    ),
    ax,
    ay,
    turn,
  );
};

/** Two posts, a lintel and its braces, bolted together. */
function timberSet(
  colour: Tint,
  across: number,
  top: number,
  base: number,
  width: number,
): Drawing {
  const head = across * 0.94;
  const plate = draw(
    stone(lighter(IRON, colour.lightness - 0.38), box(-7, -7, 7, 7), 0.8),
    fan(stone(lighter(IRON, 0.08), round(4, 4, 1.2, 6), 0), 0, 90, 180, 270),
  );
  return draw(
    both(
      plank(lighter(colour, -0.04), width * 0.6, [head, top + width * 3], [head - width * 3, top]),
      plank(colour, width, [across, base], [head, top]),
    ),
    plank(colour, width, [-across - width, top], [across + width, top]),
    both(put(plate, head, top, 0, width / 15)),
  );
}

const wheel = (colour: Tint, radius: number): Drawing =>
  draw(
    fan(bar(colour, radius * 0.12, [polar(radius, 0), polar(radius, 180)]), 15, 75, 135),
    bar(colour, radius * 0.22, arc(radius, 0, 390, 13)),
    stone(lighter(colour, 0.08), round(0, 0, radius * 0.24), 0.4),
  );

const LOAD = [
  [-30, -66, 11, 300],
  [28, -67, 12, 150],
  [-12, -76, 13, 74],
  [10, -79, 12, 22],
  [-2, -64, 11, 215],
  [16, -63, 8, 74],
];

const CART = draw(
  ...LOAD.map(([x, y, radius, hue], index) =>
    jewel(tint(0.6, 0.15, hue), round(x, y, radius, 5 + (index % 3))),
  ),
  stone(tint(0.35, 0.07, 32), even('46,-58 36,-14'), 0.78, 0.09),
  both(bar(IRON, 5, '25,-56 20,-15')),
  bar(IRON, 8, '-51,-58 51,-58'),
  bar(IRON, 6, '-42,-15 42,-15'),
  both(put(wheel(lighter(IRON, 0.06), 11), 24, -11)),
);

const STORES = draw(
  stone(TIMBER, box(-52, -44, -8, 0), 0.75),
  bar(TIMBER, 5, '-47,-5 -13,-39'),
  put(stone(lighter(TIMBER, 0.03), even('16,-54 22,-36 22,-18 16,0'), 0.6, 0.09), 12, 4),
  bar(IRON, 4, '-9,-38 33,-38'),
  bar(IRON, 4, '-9,-9 33,-9'),
  put(
    draw(
      bar(lighter(TIMBER, 0.1), 4.5, '0,0 0,-66'),
      gem(lighter(IRON, 0.16), even('0,-69 16,-65 30,-53 14,-59 0,-60'), { table: 0.2 }),
    ),
    54,
    6,
    -20,
  ),
);

const LAMP = draw(
  gem(FLAME, even('6,8 9,24 6,28'), { relief: 0.07 }),
  both(bar(IRON, 1.6, '6,8 9.5,24 6,29')),
  stone(IRON, even('2,0 10,9')),
  stone(IRON, box(-8, 28, 8, 32)),
);

const hung = ([x, y]: Point, from: number, size: number): Layer =>
  thread(IRON, 1.6 * size, [
    [x, from],
    [x, y],
  ]) +
  glow(EMBER, 0.5, [x, y + 18 * size], 95 * size) +
  glow(FLAME, 0.6, [x, y + 18 * size], 30 * size) +
  far(put(LAMP, x, y, 0, size));

const chain = (x: number, from: number, links: number): Drawing =>
  draw(
    times(links, (link) =>
      stone(IRON, oval(x, from + link * 8, link % 2 ? 1.6 : 3.6, 5.5, 6), 0.4, 0.12),
    ),
    put(bar(lighter(IRON, 0.06), 3.5, '0,-4 0,4 7,10 5,19 -3,21 -8,14'), x, from + links * 8),
  );

export function mine(frame: Frame): Scene {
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
  const track = (x: number): Layer =>
    far(
      times(13, (index) => {
        const share = 0.12 * 1.19 ** index;
        return plank(
          lighter(TIMBER, -0.02),
          12 * share,
          onFloor(x - 82, share),
          onFloor(x + 82, share),
        );
      }),
      ...[x - 54, x + 54].map((rail) =>
        draw(
          flat(lighter(IRON, -0.1), [
            onFloor(rail, 0.1),
            onFloor(rail + 7, 1.1),
            onFloor(rail - 7, 1.1),
          ]),
          flat(tint(0.58, 0.06, 55), [
            onFloor(rail, 0.1),
            onFloor(rail + 2, 1.1),
            onFloor(rail - 3, 1.1),
          ]),
        ),
      ),
    );
  const cart: Point = [edge - 72 * size, foot - 62];
  const lamps: Point[] = [
    [-edge + 62, 104],
    [edge - 74, 128],
  ];
  const seam = (x: number, y: number): Layer =>
    glow(ORE, 0.25, [x, y], 40) +
    far(
      times(7, (nugget) =>
        gem(
          ORE,
          round(
            x + nugget * 6 - 18 + roll(-3, 3),
            y + nugget * 5 - 15 + roll(-7, 7),
            roll(1.5, 4.5),
            5,
          ),
          { table: 0.3 },
        ),
      ),
    );

  const layers = [
    far(
      flat(lighter(EMBER, -0.1), band(frame, 0, horizon)),
      flat(ROCK, band(frame, horizon, foot)),
    ),
    veil(tint(0.36, 0.08, 42), 1, band(frame, horizon, foot)),
    glow(FLAME, 0.9, end, 70, 110),
    ...galleries,
    ...[-1, 1].flatMap((side) =>
      [0.3, 0.62].map((share) =>
        seam(side * edge * roll(0.76, 0.84), horizon * share + roll(0, 60)),
      ),
    ),
    far(
      times(edge / 9, () =>
        boulder(
          lighter(ROCK, 0.07),
          onFloor(roll(-1.4, 1.4) * edge, roll(0.5, 1)),
          roll(3, 9),
          roll,
        ),
      ),
    ),
    track(0),
    glow(EMBER, 0.4, end, 170, 190),
    near(
      put(wheel(TIMBER, 34), edge - 112, 44),
      chain(edge - 146, 50, 9),
      chain(-edge + 112, 60, 4),
    ),
    ...lamps.map((at) => hung(at, 58, 1.1)),
    near(put(STORES, -edge + 58 * size, foot - 70, 0, size)),
    hung([-edge + 28 * size, foot - 70 - 73 * size], foot - 70 - 73 * size, 0.9 * size),
    near(
      times(6, (sleeper) =>
        put(stone(TIMBER, box(-6, 3, 6, 10)), edge - sleeper * 25 * size, cart[1]),
      ),
    ),
    near(
      bar(IRON, 5, [
        [edge + 9, cart[1] + 2],
        [edge - 136 * size, cart[1] + 2],
      ]),
    ),
    glow(ORE, 0.45, [cart[0], cart[1] - 70 * size], 90 * size),
    near(put(CART, ...cart, 0, size)),
    far(bank(lighter(ROCK, -0.03), frame, 44, roll)),
    glow(TURQUOISE, 0.5, [-edge + 22, foot - 36], 66),
    near(put(crystals(TURQUOISE), -edge + 20, foot - 14, 12, 0.75)),
    ...motes(lighter(EMBER, 0.1), frame, 16, roll),
  ];
  return { layers, lamps: lamps.map(([x, y]) => ({ at: [x, y + 20], tint: FLAME })) };
}
