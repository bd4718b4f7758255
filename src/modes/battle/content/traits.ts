/** Short ways to write an enemy's traits. */
import { msg, type Message } from '../../../engine/message';
import type { Listener } from '../rules/definitions';
import type { DamageType, Trigger } from '../rules/language';
import { heal, plus, scale, status } from './effects';

const WEAKNESSES: Readonly<Record<DamageType, Message>> = {
  physical: msg('Weak to physical'),
  fire: msg('Weak to fire'),
  ice: msg('Weak to ice'),
  lightning: msg('Weak to lightning'),
  poison: msg('Weak to poison'),
  arcane: msg('Weak to arcane'),
};

const RESISTANCES: Readonly<Record<DamageType, Message>> = {
  physical: msg('Resists physical'),
  fire: msg('Resists fire'),
  ice: msg('Resists ice'),
  lightning: msg('Resists lightning'),
  poison: msg('Resists poison'),
  arcane: msg('Resists arcane'),
};

const scaled = (type: DamageType, percent: number): Trigger => ({
  on: 'taking',
  if: { is: type },
  effects: [scale(percent)],
});

export const weakTo = (type: DamageType): Listener =>
  trait(`weak-to-${type}`, WEAKNESSES[type], scaled(type, 150));
export const resists = (type: DamageType): Listener =>
  trait(`resists-${type}`, RESISTANCES[type], scaled(type, 50));

export const trait = (id: string, name: Message, trigger: Trigger): Listener => ({
  id,
  name,
  triggers: [trigger],
});

/** A stun breaks a chant, so enough damage during one is made to stun. */
export const breaksAt = (damage: number): Trigger => ({
  on: 'hurt',
  if: { measure: 'shaken', atLeast: damage },
  effects: [status('stun', 1, 'self')],
});

export const CHANTER = trait('chanter', msg('Chanter', 'An enemy’s trait'), breaksAt(12));

export const AMBER_HUNGER = trait('amber-hunger', msg('Amber Hunger'), {
  on: 'collect',
  if: { is: 'orange' },
  effects: [heal(plus(0, 'amount', 200))],
});
