/** Where a cave's stops lie, and the path between them. Across is in per cent, and down in rem. */
import { outlineOf, type Outline, type Point } from '../../../../kit/art/geometry';

export interface Trail {
  readonly height: number;
  readonly stops: Outline;
  /** SVG paths: one that leads to each stop, and then one that leaves the cave. */
  readonly legs: readonly string[];
}

/** Each runs from the cave's sign, through ten stops, to its foot, and spares the landmarks there. */
const COURSES = {
  /** For enlarged text, where a name needs most of the width. */
  single: outlineOf(
    '50,5 40,14 60,20.5 40,27 60,33.5 40,40 60,46.5 40,53 60,59.5 40,66 60,72.5 50,86',
  ),
  narrow: outlineOf(
    '50,5 30,13.5 66,15.5 82,23.5 50,25.5 18,29.5 30,38 64,39.5 82,47.5 50,49.5 20,53.5 50,72',
  ),
  wide: outlineOf(
    '50,5 27,12.5 47,14 68,12.5 87,18.5 70,24 49,23.5 27,22.5 12,28.5 34,34.5 60,35.5 50,47',
  ),
};

export type Layout = keyof typeof COURSES;

/** A Catmull–Rom spline, as one curve from each point to the next. */
function legsThrough(points: Outline): string[] {
  const at = (index: number): Point => points[Math.min(points.length - 1, Math.max(0, index))];
  const handle = (index: number, sign: number): string =>
    at(index)
      .map((value, axis) =>
        (value + (sign * (at(index + 1)[axis] - at(index - 1)[axis])) / 5).toFixed(1),
      )
      .join();
  return points
    .slice(1)
    .map((to, from) => `M${at(from)}C${handle(from, 1)} ${handle(from + 1, -1)} ${to}`);
}

/** Every other cave winds the other way. */
export function trailOf(layout: Layout, cave: number): Trail {
  const points = COURSES[layout].map(([x, y]): Point => [cave % 2 ? 100 - x : x, y]);
  return {
    height: points[points.length - 1][1],
    stops: points.slice(1, -1),
    legs: legsThrough(points),
  };
}
