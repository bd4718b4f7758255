/** The control points of a cubic Bézier curve, as in CSS. */
export type Curve = readonly [x1: number, y1: number, x2: number, y2: number];

export const EASE: Curve = [0.25, 0.1, 0.25, 1];
export const EASE_IN: Curve = [0.42, 0, 1, 1];
export const EASE_OUT: Curve = [0, 0, 0.58, 1];

export const cssOf = (curve?: Curve): string => (curve ? `cubic-bezier(${curve})` : 'linear');

const SAMPLES = [1, 2, 3, 4, 5, 6, 7].map((step) => step / 8);

const bezier = (t: number, first: number, second: number): number =>
  3 * t * (1 - t) * ((1 - t) * first + t * second) + t ** 3;

/** An easing that stands still until `from`, follows the curve until `to`, and stands still again. */
export function easingBetween(from: number, to: number, curve?: Curve): string {
  const point = (time: number, progress: number): string =>
    `${+progress.toFixed(3)} ${((from + time * (to - from)) * 100).toFixed(3)}%`;
  const bends = curve
    ? SAMPLES.map((t) => point(bezier(t, curve[0], curve[2]), bezier(t, curve[1], curve[3])))
    : [];
  return `linear(${[0, point(0, 0), ...bends, point(1, 1), 1]})`;
}
