import { msg } from '../../../engine/message';
import type { Status } from '../rules/definitions';
import { add, always, cleanse, damage, plus, raise, scale, when } from './effects';

export const STATUSES: readonly Status[] = [
  {
    id: 'burn',
    name: msg('Burn', 'A status in a fight'),
    lasts: 'turns',
    triggers: [when('turnStart', damage(plus(0, 'stacks'), 'fire', { on: 'self' }))],
  },
  {
    id: 'poison',
    name: msg('Poison', 'A status in a fight'),
    lasts: 'turns',
    triggers: [when('turnStart', damage(plus(0, 'stacks'), 'poison', { on: 'self' }))],
  },
  {
    id: 'chill',
    name: msg('Chill', 'A status in a fight'),
    lasts: 'turns',
    triggers: [when('dealing', scale(75))],
  },
  {
    id: 'weak',
    name: msg('Weak', 'A status in a fight'),
    lasts: 'turns',
    triggers: [when('dealing', scale(70))],
  },
  {
    id: 'exposed',
    name: msg('Exposed', 'A status in a fight'),
    lasts: 'turns',
    triggers: [when('taking', add(2))],
  },
  {
    id: 'overload',
    name: msg('Elemental Overload'),
    lasts: 'turns',
    triggers: [when('taking', scale(175))],
  },
  {
    id: 'stun',
    name: msg('Stun', 'A status in a fight'),
    lasts: 'turns',
    single: true,
    triggers: [always(raise('stunned', 1))],
  },
  {
    id: 'radiance',
    name: msg('Radiance', 'A status in a fight'),
    lasts: 'turns',
    helps: true,
    triggers: [{ on: 'dealing', if: { is: 'attack' }, effects: [scale(200)] }],
  },
  {
    id: 'strength',
    name: msg('Strength', 'A status in a fight'),
    lasts: 'fight',
    helps: true,
    triggers: [when('dealing', add(plus(0, 'stacks')))],
  },
  {
    id: 'thorns',
    name: msg('Thorns', 'A status in a fight'),
    lasts: 'fight',
    helps: true,
    triggers: [when('struck', damage(plus(0, 'stacks')))],
  },
  {
    id: 'armour',
    name: msg('Armour', 'A status in a fight'),
    lasts: 'fight',
    helps: true,
    single: true,
    triggers: [when('taking', scale(50)), when('combo', cleanse('armour'))],
  },
  {
    id: 'burrowed',
    name: msg('Burrowed', 'A status in a fight'),
    lasts: 'fight',
    helps: true,
    single: true,
    triggers: [
      when('taking', scale(25)),
      { on: 'clear', if: { is: 'low' }, effects: [cleanse('burrowed')] },
    ],
  },
];
