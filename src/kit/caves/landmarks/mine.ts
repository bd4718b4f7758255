/** The colours of the Old Mine, and the things that stand there. */
import { arc, bar, both, draw, even, fan, flat, gem, jewel, oval, put } from '../../art/draw';
import { round, type Drawing } from '../../art/draw';
import { polar, type Point } from '../../art/geometry';
import { tint, type Tint } from '../../art/tint';
import { box, far, glow, times, type Layer, type Roll } from '../paint';
import { lighter, stone } from '../rock';

export const ROCK = tint(0.21, 0.03, 320);
export const TIMBER = tint(0.33, 0.065, 50);
export const IRON = tint(0.36, 0.03, 262);
export const EMBER = tint(0.66, 0.17, 46);
export const FLAME = tint(0.82, 0.14, 72);
export const ORE = tint(0.68, 0.14, 74);
export const TURQUOISE = tint(0.52, 0.1, 195);

export const plank = (colour: Tint, width: number, [ax, ay]: Point, [bx, by]: Point): Drawing => {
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
export function timberSet(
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

export const wheel = (colour: Tint, radius: number): Drawing =>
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

export const CART = draw(
  ...LOAD.map(([x, y, radius, hue], index) =>
    jewel(tint(0.6, 0.15, hue), round(x, y, radius, 5 + (index % 3))),
  ),
  stone(tint(0.35, 0.07, 32), even('46,-58 36,-14'), 0.78, 0.09),
  both(bar(IRON, 5, '25,-56 20,-15')),
  bar(IRON, 8, '-51,-58 51,-58'),
  bar(IRON, 6, '-42,-15 42,-15'),
  both(put(wheel(lighter(IRON, 0.06), 11), 24, -11)),
);

export const STORES = draw(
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

export const lampAt = ([x, y]: Point, size: number): Layer =>
  glow(EMBER, 0.5, [x, y + 18 * size], 95 * size) +
  glow(FLAME, 0.6, [x, y + 18 * size], 30 * size) +
  far(put(LAMP, x, y, 0, size));

export const chain = (x: number, from: number, links: number): Drawing =>
  draw(
    times(links, (link) =>
      stone(IRON, oval(x, from + link * 8, link % 2 ? 1.6 : 3.6, 5.5, 6), 0.4, 0.12),
    ),
    put(bar(lighter(IRON, 0.06), 3.5, '0,-4 0,4 7,10 5,19 -3,21 -8,14'), x, from + links * 8),
  );

export const SIDING = draw(
  times(7, (sleeper) => put(stone(TIMBER, box(-6, 3, 6, 10)), 72 - sleeper * 22, 0)),
  bar(IRON, 4, '-66,2 80,2'),
);

export function seam([x, y]: Point, roll: Roll): Layer {
  const nuggets = times(7, (nugget) => {
    const shape = round(nugget * 6 + roll(-3, 3), nugget * 5 + roll(-7, 7), roll(1.5, 4.5), 5);
    return gem(ORE, shape, { table: 0.3 });
  });
  return glow(ORE, 0.25, [x, y], 40) + far(put(nuggets, x - 18, y - 15));
}
