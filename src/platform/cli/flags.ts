/** Reads the value of a flag, or says in one line what is wrong with it. */
import { quote } from '../../engine/input-error';
import { UsageError } from './usage-error';

export function oneOf(flag: string, text: string | undefined, names: readonly string[]): string {
  const name = names.find((candidate) => candidate === text?.toLowerCase());
  if (name !== undefined) return name;
  const cause = text === undefined ? 'is missing' : `cannot be ${quote(text)} here`;
  throw new UsageError(`--${flag} ${cause}. Choose one of: ${names.join(', ')}.`);
}

export const botNamed = <Bot>(text: string | undefined, bots: Record<string, Bot>): Bot =>
  bots[oneOf('bot', text, Object.keys(bots))];

export function wholeNumber(
  flag: string,
  text: string | undefined,
  least: number,
  most: number,
): number {
  const wanted = `a whole number from ${least} to ${most.toLocaleString('en')}`;
  if (text === undefined) throw new UsageError(`--${flag} is missing. Give ${wanted}.`);
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(`--${flag} must be ${wanted}, not ${quote(text)}.`);
}
