/** Where a cave's stops and landmarks lie, and its path. Across is in per cent, and down in rem. */
import { outlineOf, type Outline, type Point } from '../../../../kit/art/geometry';

export interface Trail {
  readonly height: number;
  readonly stops: Outline;
  /** Where the path leaves the cave, as a list of one. */
  readonly exits: Outline;
  /** The middle of the ground that each stands on. */
  readonly landmarks: Outline;
  /** SVG paths: one that leads to each stop, and then one that leaves the cave. */
  readonly legs: readonly string[];
}

/** Each way runs from the cave's sign, through ten stops, to its foot, and winds round the landmarks. */
const COURSES = {
  /** For enlarged text, where a name needs most of the width. */
  single: {
    way: '50,5 40,15 60,29 40,35.5 60,49.5 40,56 60,62.5 40,76.5 60,83 40,97 60,103.5 85,120',
    landmarks: '50,23 50,43.5 50,70.5 50,91 45,113',
  },
  narrow: {
    way: '50,5 22,15 30,26.5 67,28.5 81,40 54,48 19,50.5 25,62.5 54,70.5 82,75.5 68,87 84,107',
    landmarks: '72,17.5 27,41.5 73,61 25,83 38,102',
  },
  wide: {
    way: '50,5 31,14.5 49,16 68,14.5 72,27 54,28.5 35,27.5 16,35 35,44 55,41.5 73,50 80,67',
    landmarks: '12,18 88,20 84,41 14,53 50,62',
  },
};

export const LAYOUTS = ['single', 'narrow', 'wide'] as const;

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
export function trailOf(layout: (typeof LAYOUTS)[number], cave: number): Trail {
  const wound = (course: string): Outline =>
    outlineOf(course).map(([x, y]): Point => [cave % 2 ? 100 - x : x, y]);
  const points = wound(COURSES[layout].way);
  return {
    height: points[points.length - 1][1],
    stops: points.slice(1, -1),
    exits: points.slice(-1),
    landmarks: wound(COURSES[layout].landmarks),
    legs: legsThrough(points),
  };
}
