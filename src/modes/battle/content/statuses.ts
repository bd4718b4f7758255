import { msg } from '../../../engine/message';
import type { Status } from '../rules/definitions';
import { add, always, cleanse, damage, plus, raise, scale, when } from './effects';

export const STATUSES: readonly Status[] = [
  {
    id: 'burn',
    name: msg('Burn'),
    lasts: 'turns',
    triggers: [when('turnStart', damage(plus(0, 'stacks'), 'fire', { on: 'self' }))],
  },
  {
    id: 'poison',
    name: msg('Poison'),
    lasts: 'turns',
    triggers: [when('turnStart', damage(plus(0, 'stacks'), 'poison', { on: 'self' }))],
  },
  { id: 'chill', name: msg('Chill'), lasts: 'turns', triggers: [when('dealing', scale(75))] },
  { id: 'weak', name: msg('Weak'), lasts: 'turns', triggers: [when('dealing', scale(70))] },
  { id: 'exposed', name: msg('Exposed'), lasts: 'turns', triggers: [when('taking', add(2))] },
  {
    id: 'overload',
    name: msg('Elemental Overload'),
    lasts: 'turns',
    triggers: [when('taking', scale(150))],
  },
  {
    id: 'stun',
    name: msg('Stun'),
    lasts: 'turns',
    single: true,
    triggers: [always(raise('stunned', 1))],
  },
  {
    id: 'radiance',
    name: msg('Radiance'),
    lasts: 'turns',
    helps: true,
    triggers: [{ on: 'dealing', if: { is: 'attack' }, effects: [scale(200)] }],
  },
  {
    id: 'strength',
    name: msg('Strength'),
    lasts: 'fight',
    helps: true,
    triggers: [when('dealing', add(plus(0, 'stacks')))],
  },
  {
    id: 'thorns',
    name: msg('Thorns'),
    lasts: 'fight',
    helps: true,
    triggers: [when('struck', damage(plus(0, 'stacks')))],
  },
  {
    id: 'armour',
    name: msg('Armour'),
    lasts: 'fight',
    helps: true,
    single: true,
    triggers: [when('taking', scale(50)), when('combo', cleanse('armour'))],
  },
  {
    id: 'burrowed',
    name: msg('Burrowed'),
    lasts: 'fight',
    helps: true,
    single: true,
    triggers: [
      when('taking', scale(25)),
      { on: 'clear', if: { is: 'low' }, effects: [cleanse('burrowed')] },
    ],
  },
];
