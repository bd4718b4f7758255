export interface Target {
  readonly text: string;
  readonly met: boolean;
}

export function report(what: string, figure: string, target?: Target): void {
  const verdict = target ? ` (target: ${target.text}, ${target.met ? 'met' : 'MISSED'})` : '';
  console.log(`${what}: ${figure}${verdict}`);
}

/** By nearest rank, with `share` from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

/** Compares the medians of the yardstick's rounds and of this build's, and shows how each spread. */
export function reportRatio(
  what: string,
  rounds: readonly (readonly number[])[],
  unit: string,
  { least, most }: { least?: number; most?: number } = {},
): void {
  const [before, now] = rounds.map((values) => percentile(values, 0.5));
  const [then, today] = rounds.map(
    (values) => `[${whole(Math.min(...values))} to ${whole(Math.max(...values))}]`,
  );
  const ratio = before > 0 ? `${(now / before).toFixed(2)}×, ` : '';
  const figure = `${ratio}${whole(now)} ${unit} ${today} against ${whole(before)} ${then}`;
  if (least) report(what, figure, { text: `${least}× or more`, met: now >= least * before });
  else if (most) report(what, figure, { text: `${most}× or less`, met: now <= most * before });
  else report(what, figure);
}
