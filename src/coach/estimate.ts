/** Averages over sampled refills: how far off they may be, and how finely they may be shown. */
import { sumOf } from '../engine/sum';

/** The standard error of the samples' mean. */
export function errorOfMean(samples: readonly number[]): number {
  const mean = sumOf(samples, (sample) => sample) / samples.length;
  const squares = sumOf(samples, (sample) => (sample - mean) ** 2);
  return Math.sqrt(squares / (samples.length - 1) / samples.length);
}

/** The standard error of a sum or a difference, from those of its parts. */
export const errorOfSum = (errors: readonly number[]): number =>
  Math.sqrt(sumOf(errors, (error) => error ** 2));

/** 5, 10, 50, 100, 500 and so on, since only such steps look as rough as they are. */
const stepAfter = (step: number): number => step * (String(step).startsWith('5') ? 2 : 5);

/** So a step is never finer than the error, and rounding adds little to it. */
const MOST_ERRORS_IN_A_STEP = 5;

/** Rounds a positive value to a step that suits its error, and never to nothing. */
export function roundToKnown(value: number, error: number, finest = 10): number {
  let step = finest;
  while (stepAfter(step) <= Math.min(value, MOST_ERRORS_IN_A_STEP * error)) step = stepAfter(step);
  return Math.max(1, Math.round(value / step)) * step;
}

export const percentKnown = (share: number, error: number): number =>
  roundToKnown(100 * share, 100 * error, 5);
