/**
 * A long calculation that yields between its steps, so that the worker can turn to another. It may
 * yield the share of it that is done, from 0 to 1.
 */
export type Work<Result> = Generator<number | undefined, Result, void>;

/** Does it all at once. */
export function finish<Result>(work: Work<Result>, report?: (share: number) => void): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (step.value !== undefined) report?.(step.value);
  }
}
