import type { Status } from '../rules/combat/definitions';

export const STATUSES: readonly Status[] = [
  { id: 'burn', name: 'Burn', rule: { type: 'festers', damageType: 'fire' } },
  { id: 'poison', name: 'Poison', rule: { type: 'festers', damageType: 'poison' } },
  { id: 'chill', name: 'Chill', rule: { type: 'scalesDealt', percent: 75 } },
  { id: 'weak', name: 'Weak', rule: { type: 'scalesDealt', percent: 70 } },
  { id: 'exposed', name: 'Exposed', rule: { type: 'addsTaken', amount: 2 } },
  { id: 'overload', name: 'Elemental Overload', rule: { type: 'scalesTaken', percent: 150 } },
  { id: 'strength', name: 'Strength', rule: { type: 'empowers' } },
  { id: 'stun', name: 'Stun', rule: { type: 'stuns' } },
];
