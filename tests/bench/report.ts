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
