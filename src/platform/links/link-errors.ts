/** Reads the parts that a shared link must have, and names the cause if one is wrong. */
import { InputError } from '../../engine/input-error';
import type { Fields } from './fields';

export const cutShort = (detail: string): InputError =>
  new InputError(`This link was cut short: ${detail}. Ask the sender for the whole of it.`);

export const damaged = (detail: string): InputError =>
  new InputError(`This link is damaged: ${detail}.`);

export function required(fields: Fields, name: string): string {
  const value = fields.get(name);
  if (value === undefined) throw cutShort(`its "${name}" part is missing`);
  return value;
}

export function wholeNumber(fields: Fields, name: string): number {
  const text = required(fields, name);
  if (/^\d+$/.test(text)) return Number(text);
  throw damaged(`its "${name}" part is not a number`);
}

/** A sound link that would spoil a game which the player has yet to finish. */
export class SpoilerError extends InputError {}
