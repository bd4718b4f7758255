/** Short ways to write effects, triggers and steps, so that an entry reads like its card. */
import { COLOUR_IDS, COLOURS, type Colour } from '../../../engine/tile';
import type { ComboStep, TargetRule } from '../rules/definitions';
import type { Amount, BoardEffect, DamageEffect, DamageType, Effect } from '../rules/language';
import type { HeroEffect, Measure, MomentName, Reach, Stat, Trigger } from '../rules/language';

type ColourName = (typeof COLOUR_IDS)[number];
type Size = number | Amount;

const amountOf = (size: Size): Amount => (typeof size === 'number' ? { amount: size } : size);
const colourOf = (name: ColourName): Colour => COLOURS[COLOUR_IDS.indexOf(name)];

/** A size that is rolled, such as `2d6+1`. */
export const rolled = (dice: string): Amount => ({ amount: 0, dice });

/** A size with a percentage of something measured on top. */
export const plus = (amount: number, measure: Measure, percent = 100): Amount => ({
  amount,
  plus: { measure, percent },
});

export function damage(
  size: Size,
  damageType: DamageType = 'physical',
  more: Partial<Pick<DamageEffect, 'on' | 'times'>> = {},
): Effect {
  return { type: 'damage', ...amountOf(size), damageType, on: 'target', ...more };
}

export function status(id: string, size: Size, on: Reach = 'target'): Effect {
  return { type: 'status', status: id, ...amountOf(size), on };
}

export function mana(amount: number, pool: Extract<HeroEffect, { type: 'mana' }>['pool']): Effect {
  return { type: 'mana', amount, pool };
}

export function plant(kind: Extract<BoardEffect, { type: 'plant' }>['kind'], count = 1): Effect {
  return { type: 'plant', kind, count };
}

export const block = (size: Size): Effect => ({ type: 'block', ...amountOf(size) });
export const heal = (size: Size, on: Reach = 'self'): Effect => ({
  type: 'heal',
  ...amountOf(size),
  on,
});
export const wound = (amount: number): Effect => ({ type: 'wound', amount });
export const rest = (percent: number): Effect => ({ type: 'rest', percent });
export const surge = (amount: number): Effect => ({ type: 'surge', amount });
export const overcharge = (amount: number): Effect => ({ type: 'overcharge', amount });
export const gold = (amount: number): Effect => ({ type: 'gold', amount });
export const maxHealth = (amount: number): Effect => ({ type: 'maxHealth', amount });
export const ready = (ability?: string): Effect => ({ type: 'ready', ability });
export const cleanse = (id: string): Effect => ({ type: 'cleanse', status: id });
export const convertTo = (name: ColourName): Effect => ({ type: 'convert', to: colourOf(name) });
export const BLAST: Effect = { type: 'blast' };

export const lock = (columns: number, turns: number): Effect => ({ type: 'lock', columns, turns });
export const fuse = (amount: number, turns: number): Effect => ({ type: 'fuse', amount, turns });
export const steal = (amount: number): Effect => ({ type: 'steal', amount });

export const add = (size: Size): Effect => ({ type: 'add', ...amountOf(size) });
export const scale = (percent: number): Effect => ({ type: 'scale', amount: percent });
export const spread = (radius: number): Effect => ({ type: 'spread', radius });
export const raise = (stat: Stat, amount: number): Effect => ({ type: 'raise', stat, amount });
export const ban = (name: ColourName): Effect => ({ type: 'ban', colour: colourOf(name) });

export const when = (on: MomentName, ...effects: Effect[]): Trigger => ({ on, effects });
export const always = (...effects: Effect[]): Trigger => when('always', ...effects);

export const step = (ability: string, target: TargetRule = 'any'): ComboStep => ({
  ability,
  target,
});
export const feat = (id: string): ComboStep => step(id, 'self');
