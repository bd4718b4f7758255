/** The night over a puzzle, drawn in a box of 800 by 800. The moon waxes from set to set. */
import { cutStone, sparkle, type Stone } from '../../../kit/art/cut-stone';
import { outlineOf, pathOf, place, polar, polygon, type Point } from '../../../kit/art/geometry';
import { shade, tint } from '../../../kit/art/tint';
import type { Identity } from './catalogue';

export interface Sky {
  /** The colours of the air, overhead and at the horizon. */
  readonly zenith: string;
  readonly horizon: string;
  readonly glow: string;
  /** The moon and the peaks, back to front. */
  readonly stones: readonly Stone[];
  /** The path of the moon's dark part. */
  readonly shadow: string;
}

export const SET_HUES = [255, 205, 175, 305, 350];
const [DAILY_HUE, LINK_HUE] = [30, 285];

export const MOON: Point = [640, 140];
const [MOON_RADIUS, MOON_TILT] = [62, 25];
const PEAK = outlineOf('-100,0 -34,-150 0,-200 44,-128 100,0');
/** Where each peak stands and its size, in three ranges from far to near. */
const RANGES = ['40,2.3 330,1.6 560,1.9 790,2.2', '170,1.4 460,1.1 690,1.3', '0,1 320,0.6 810,0.9'];

/** Scattered by the remainders of cubes, which form no rows. */
export const STARS = Array.from({ length: 34 }, (_, index) =>
  sparkle([25 + index * 22.7, 25 + (((index + 9) ** 3 * 137) % 409)], 3 + ((index * 3) % 5) * 2),
).join('');

/** From the moon's left rim to the line where its light begins. */
function shadowOf(lit: number): string {
  const rim = [0, 30, 60, 90, 120, 150, 180].map((degrees) => polar(MOON_RADIUS, -degrees));
  const line = rim.map(([x, y]): Point => [x * (2 * lit - 1), y]);
  return pathOf(place([...rim, ...line.reverse()], MOON, MOON_TILT));
}

export function hueOf(identity: Identity): number {
  if (identity.type === 'numbered') return SET_HUES[identity.set];
  return identity.type === 'daily' ? DAILY_HUE : LINK_HUE;
}

export function skyOf(identity: Identity): Sky {
  const hue = hueOf(identity);
  const lit = identity.type === 'numbered' ? (identity.set + 1) / SET_HUES.length : 1;
  const peaks = RANGES.flatMap((range, depth) =>
    outlineOf(range).map(([x, size]) =>
      cutStone(place(PEAK, [x, 810], 0, size), tint(0.31 - depth * 0.035, 0.045, hue), {
        table: 0,
        relief: 0.04,
      }),
    ),
  );
  const moon = cutStone(polygon(12, MOON_RADIUS, MOON, MOON_TILT), tint(0.64, 0.035, hue), {
    brilliant: true,
    relief: 0.06,
  });
  return {
    zenith: shade(tint(0.19, 0.055, 280)),
    horizon: shade(tint(0.4, 0.065, hue)),
    glow: shade(tint(0.6, 0.08, hue)),
    stones: [moon, ...peaks],
    shadow: shadowOf(lit),
  };
}
