/** What every cave is made of: walls, banks, boulders, dripstones and crystals. */
import { even, flat, gem, put, type Drawing, type Shape } from '../art/draw';
import { between, polar, star, type Outline, type Point } from '../art/geometry';
import { tint, type Tint } from '../art/tint';
import { far, glow, times, type Frame, type Layer, type Roll } from './paint';

export const lighter = ({ lightness, chroma, hue }: Tint, change: number): Tint =>
  tint(lightness + change, chroma, hue);

/** Cut with less relief than a gem, so that it never competes with one. */
export const stone = (colour: Tint, shape: Shape, table = 0.5, relief = 0.07): Drawing =>
  gem(colour, shape, { table, relief });

/** The same line, with a corner about every `step`. */
const divided = (line: Outline, step: number): Outline => [
  line[0],
  ...line.slice(1).flatMap((to, index) => {
    const from = line[index];
    const count = Math.max(1, Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / step));
    return times(count, (part) => [between(from, to, (part + 1) / count)]);
  }),
];

/** How far each row of facets lies behind the lip of a rock face, and how much light it catches. */
const ROWS = [
  [0, 0.075],
  [13, 0.025],
  [42, 0],
  [85, -0.02],
  [150, -0.03],
];

/** A faceted face of rock that ends at a lip, and spreads away from the light at `focus`. */
function face(colour: Tint, lip: Outline, focus: Point, roll: Roll): Drawing {
  const corners = divided(lip, 40).map(([x, y]): Point => [x + roll(-9, 9), y + roll(-9, 9)]);
  const behind = (depth: number): Outline =>
    corners.map((corner) => {
      const distance = Math.hypot(corner[0] - focus[0], corner[1] - focus[1]);
      const [x, y] = between(focus, corner, 1 + (depth * roll(0.7, 1.3)) / distance);
      return [x + roll(-0.1, 0.1) * depth, y + roll(-0.1, 0.1) * depth];
    });
  const rows = ROWS.map(([depth]) => behind(depth));
  const facets = rows.slice(1).flatMap((outer, row) =>
    times(corners.length - 1, (at) => {
      const [a, b, c, d] = [rows[row][at], rows[row][at + 1], outer[at + 1], outer[at]];
      // The diagonal that splits each square alternates, like a chessboard.
      const isOdd = (at + row) % 2 === 1;
      const halves = [
        [a, b, isOdd ? c : d],
        [isOdd ? a : b, c, d],
      ];
      return halves.flatMap((half) =>
        flat(lighter(colour, ROWS[row][1] + roll(-0.02, 0.02)), half),
      );
    }),
  );
  return [...flat(lighter(colour, -0.03), [...corners, ...behind(900).toReversed()]), ...facets];
}

/** A wall with an opening in it, `across` to each side of the middle and from `top` to `base`. */
export function vault(
  colour: Tint,
  across: number,
  top: number,
  base: number,
  roll: Roll,
): Drawing {
  const height = base - top;
  const side = (sign: number): Outline => [
    [sign * across * roll(0.9, 1), base + 12],
    [sign * across * roll(1, 1.08), base - height * 0.3],
    [sign * across * roll(0.9, 1), base - height * 0.66],
    [sign * across * roll(0.6, 0.75), top + height * 0.09],
  ];
  const lip = [...side(-1), [across * roll(-0.2, 0.2), top] as const, ...side(1).toReversed()];
  return face(colour, lip, [0, base], roll);
}

/** Ground in front, which rises towards both sides. */
export function bank(colour: Tint, { edge, foot }: Frame, rise: number, roll: Roll): Drawing {
  const lip: Outline = [
    [-edge - 20, foot - rise],
    [-edge * 0.5, foot - rise * 0.5],
    [0, foot - rise * 0.15],
    [edge * 0.5, foot - rise * 0.45],
    [edge + 20, foot - rise],
  ];
  return face(colour, lip, [0, -foot], roll);
}

export function boulder(colour: Tint, [x, y]: Point, radius: number, roll: Roll): Drawing {
  const outline = times(7, (corner): Point[] => {
    const [across, down] = polar(radius * roll(0.8, 1.1), corner * 51 + roll(-12, 12));
    return [[x + across, y + Math.min(down * 0.8, radius * 0.4)]];
  });
  return stone(colour, outline);
}

/** It hangs from its root, or with a negative length stands on it. */
export function dripstone(colour: Tint, [x, y]: Point, width: number, length: number): Drawing {
  const shape = even('0,-0.12 0.5,0 0.24,0.4 0,1').map(([across, down]): Point => [
    x + across * width,
    y + down * length,
  ]);
  return stone(colour, shape, 0, 0.06);
}

/** Dripstones all along the roof, longer towards the walls. */
export const fringe = (
  colour: Tint,
  { edge }: Frame,
  gap: number,
  length: number,
  roll: Roll,
): Drawing =>
  times((2 * edge) / gap + 1, (index) => {
    const x = -edge + gap * (index + roll(-0.3, 0.3));
    const reach = length * roll(0.4, 1) * (0.5 + Math.abs(x / edge) ** 2);
    return dripstone(lighter(colour, roll(-0.02, 0.02)), [x, 0], gap * roll(0.9, 1.5), reach);
  });

const SHARD = even('0,-60 9,-45 7,6');

export const crystals = (colour: Tint): Drawing =>
  [
    [-12, -42, 0.55],
    [13, 38, 0.62],
    [-5, -15, 0.85],
    [4, 9, 1.1],
    [-1, 62, 0.36],
  ].flatMap(([x, lean, size]) => put(stone(colour, SHARD, 0.35, 0.13), x, 0, lean, size));

/** Specks of light in the air, from the top of the frame to the bottom. */
export const motes = (colour: Tint, { edge, foot }: Frame, count: number, roll: Roll): Layer[] =>
  times(count, () => {
    const [at, radius] = [[roll(-edge, edge), roll(0, foot)] as const, roll(1.2, 3)];
    return (
      glow(colour, 0.4, at, radius * 3.5) + far(flat(colour, star(4, radius, radius * 0.35, at)))
    );
  });
