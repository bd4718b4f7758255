/** Short ways to write an enemy's traits. */
import type { Listener } from '../rules/definitions';
import type { DamageType, Trigger } from '../rules/language';
import { scale, status } from './effects';

const sourceName = (type: DamageType): string => (type === 'arcane' ? 'arcane and purple' : type);

function affinity(verb: string, type: DamageType, percent: number): Listener {
  return {
    id: `${verb} ${type}`.toLowerCase().replaceAll(' ', '-'),
    name: `${verb} ${sourceName(type)}`,
    triggers: [{ on: 'taking', if: { is: type }, effects: [scale(percent)] }],
  };
}

export const weakTo = (type: DamageType): Listener => affinity('Weak to', type, 150);
export const resists = (type: DamageType): Listener => affinity('Resists', type, 50);

export const trait = (id: string, name: string, trigger: Trigger): Listener => ({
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
