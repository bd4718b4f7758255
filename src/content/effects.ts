/** Short ways to write the commonest effects, so that an entry reads like its card. */
import type { DamageEffect, DamageType, Effect, Reach } from '../rules/combat/definitions';
import { COLOUR_NAMES, COLOURS } from '../rules/tile';

type ColourName = (typeof COLOUR_NAMES)[number];

export function damage(
  amount: number,
  damageType: DamageType = 'physical',
  more: Pick<DamageEffect, 'on' | 'times' | 'plus'> = {},
): Effect {
  return { type: 'damage', amount, damageType, ...more };
}

export const block = (amount: number): Effect => ({ type: 'block', amount });

export function status(id: string, amount: number, on: Reach = 'target'): Effect {
  return { type: 'status', status: id, amount, on };
}

export function convert(from: ColourName, to: ColourName): Effect {
  const [first, second] = [from, to].map((name) => COLOURS[COLOUR_NAMES.indexOf(name)]);
  return { type: 'convert', from: first, to: second };
}
