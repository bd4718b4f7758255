import { between, centreOf, pathOf, place, star, type Outline, type Point } from './geometry';
import { shade, type Tint } from './tint';

interface Facet {
  readonly path: string;
  readonly fill: string;
}

/** Ready to draw: the rim first, then the facets in order. */
export interface Stone {
  readonly outline: string;
  readonly rim: string;
  readonly facets: readonly Facet[];
}

export interface Cut {
  /** The size of the table, as a share of the outline. At 0 the facets meet in a point. */
  readonly table?: number;
  /** A brilliant splits each side into three facets, and shows its pavilion through the table. */
  readonly brilliant?: boolean;
  readonly glint?: boolean;
  /** How far the facets' lightness swings with their angle. */
  readonly relief?: number;
}

const LIGHT: Point = [-0.55, -0.835];

/** From 1 for a facet that leans towards the light, at the top left, to −1 for one that leans away. */
function lightOn([x, y]: Point): number {
  return (x * LIGHT[0] + y * LIGHT[1]) / (Math.hypot(x, y) || 1);
}

/** The way that the edge from a to b faces, on an outline that runs clockwise. */
const normalOf = (a: Point, b: Point): Point => [b[1] - a[1], a[0] - b[0]];

function clockwise(outline: Outline): Outline {
  const area = outline.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = outline[(index + 1) % outline.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return area < 0 ? outline.toReversed() : outline;
}

export function sparkle(centre: Point, radius: number): string {
  return pathOf(place(star(4, radius, radius * 0.22), centre));
}

/** Art is declared as its module loads, and most of it is not on the first screen. */
function cutWhenDrawn(cut: () => Stone): Stone {
  let stone: Stone | undefined;
  return {
    get outline() {
      return (stone ??= cut()).outline;
    },
    get rim() {
      return (stone ??= cut()).rim;
    },
    get facets() {
      return (stone ??= cut()).facets;
    },
  };
}

/** Turns any outline into a gem. Everything in the game is assembled from these. */
export const cutStone = (shape: Outline, base: Tint, cut: Cut = {}): Stone =>
  cutWhenDrawn(() => gemOf(shape, base, cut));

/** A bar of stone along a line, with a ridge down its middle: for letters, limbs and blades. */
export const cutRidge = (line: Outline, width: number, base: Tint): Stone =>
  cutWhenDrawn(() => ridgeOf(line, width, base));

function gemOf(shape: Outline, base: Tint, cut: Cut): Stone {
  const { table: tableSize = 0.55, brilliant = false, glint = false, relief = 0.17 } = cut;
  const outline = clockwise(shape);
  const centre = centreOf(outline);
  const table = outline.map((corner) => between(centre, corner, tableSize));
  const facet = (corners: Outline, change: number): Facet => ({
    path: pathOf(corners),
    fill: shade(base, change),
  });

  const facets = [facet(outline, -0.03)];
  if (tableSize > 0) facets.push(facet(table, 0.07));
  outline.forEach((a, side) => {
    const next = (side + 1) % outline.length;
    const [b, tableA, tableB] = [outline[next], table[side], table[next]];
    const light = lightOn(normalOf(a, b));
    const change = light * relief - 0.02;
    if (!brilliant) return facets.push(facet([a, b, tableB, tableA], change));
    const middle = between(a, b);
    const tilt = lightOn([b[0] - a[0], b[1] - a[1]]) * 0.055;
    facets.push(
      facet([a, middle, tableA], change - tilt - 0.025),
      facet([middle, b, tableB], change + tilt - 0.025),
      facet([middle, tableB, tableA], change + 0.055),
    );
    // Light comes back out of the far side, so the pavilion is lit the other way round.
    if (tableSize > 0) {
      facets.push(facet([tableA, tableB, centre], 0.06 - light * 0.06 + (side % 2) * 0.025));
    }
  });

  if (glint) {
    const toLight = (point: Point): number => point[0] * LIGHT[0] + point[1] * LIGHT[1];
    const corners = tableSize > 0 ? table : outline.map((corner) => between(centre, corner, 0.4));
    const brightest = corners.reduce((best, next) => (toLight(next) > toLight(best) ? next : best));
    const reach = Math.max(...outline.map(([x, y]) => Math.hypot(x - centre[0], y - centre[1])));
    facets.push({ path: sparkle(brightest, reach * 0.27), fill: '#fff' });
  }
  return { outline: pathOf(outline), rim: shade(base, 0.24 - base.lightness), facets };
}

function ridgeOf(line: Outline, width: number, base: Tint): Stone {
  const unit = ([x, y]: Point): Point => [x / Math.hypot(x, y), y / Math.hypot(x, y)];
  const normals = line.slice(1).map((point, index) => unit(normalOf(line[index], point)));
  const edge = (side: 1 | -1): Point[] =>
    line.map(([x, y], index) => {
      const [before, after] = [
        normals[Math.max(0, index - 1)],
        normals[index] ?? normals[index - 1],
      ];
      const mitre = unit([before[0] + after[0], before[1] + after[1]]);
      const length = (side * width) / 2 / Math.max(0.45, mitre[0] * after[0] + mitre[1] * after[1]);
      return [x + mitre[0] * length, y + mitre[1] * length];
    });
  const [left, right] = [edge(1), edge(-1)];
  const last = line.length - 1;
  const inset = (end: Point, inner: Point): Point =>
    between(
      end,
      inner,
      Math.min(0.45, width / 2 / Math.hypot(end[0] - inner[0], end[1] - inner[1])),
    );
  const ridge = line.with(0, inset(line[0], line[1])).with(last, inset(line[last], line[last - 1]));
  const facet = (corners: Outline, facing: Point): Facet => ({
    path: pathOf(corners),
    fill: shade(base, lightOn(facing) * 0.15),
  });

  const outline = pathOf([...left, ...right.toReversed()]);
  const facets = normals.flatMap(([x, y], from) => [
    facet([left[from], left[from + 1], ridge[from + 1], ridge[from]], [x, y]),
    facet([right[from], right[from + 1], ridge[from + 1], ridge[from]], [-x, -y]),
  ]);
  facets.push(
    facet([left[0], right[0], ridge[0]], normalOf(right[0], left[0])),
    facet([left[last], right[last], ridge[last]], normalOf(left[last], right[last])),
  );
  return {
    outline,
    rim: shade(base, 0.24 - base.lightness),
    facets: [{ path: outline, fill: shade(base) }, ...facets],
  };
}
