import { quote } from '../../../engine/input-error';
import type { Dice } from '../../../engine/random';

export interface DiceRoll {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

/** Reads `2d6+1`, `1d4` or `3d8-2`. */
export function parseDice(text: string): DiceRoll {
  const [, count, sides, plus = '0'] = /^([1-9]\d?)d([1-9]\d?)([+-]\d{1,3})?$/i.exec(text) ?? [];
  if (!count) throw new Error(`${quote(text)} is not a roll of dice, such as 2d6+1.`);
  return { count: Number(count), sides: Number(sides), plus: Number(plus) };
}

export function roll(dice: Dice, text: string): number {
  const { count, sides, plus } = parseDice(text);
  let total = plus;
  for (let die = 0; die < count; die++) total += 1 + dice.below(sides);
  return Math.max(0, total);
}

/** Previews play a step with these, and so never touch the game's stream. */
export const LOWEST_DICE: Dice = { below: () => 0, stream: () => [] };
export const HIGHEST_DICE: Dice = { below: (limit) => limit - 1, stream: () => [] };
