import type { Effect, Relic, RelicMoment, RelicRule, RelicStat } from '../rules/combat/definitions';
import { block, damage, status } from './effects';

function when(moment: RelicMoment, ...effects: Effect[]): RelicRule {
  return { type: 'when', moment, effects };
}

const raises = (stat: RelicStat, amount: number): RelicRule => ({ type: 'raises', stat, amount });

export const RELICS: readonly Relic[] = [
  // Each class starts with one of these three.
  {
    id: 'focusing-lens',
    name: 'Focusing Lens',
    rule: when('special', { type: 'mana', pool: 'lowest', amount: 2 }),
  },
  { id: 'tower-shield', name: 'Tower Shield', rule: raises('keptBlock', 4) },
  { id: 'amethyst-dirk', name: 'Amethyst Dirk', rule: raises('strike', 1) },

  { id: 'ruby-heart', name: 'Ruby Heart', rule: raises('maxHealth', 10) },
  {
    id: 'deep-flask',
    name: 'Deep Flask',
    rule: when('fightStart', { type: 'mana', pool: 'each', amount: 3 }, block(6)),
  },
  { id: 'violet-fang', name: 'Violet Fang', rule: raises('strike', 3) },
  { id: 'bramble-ring', name: 'Bramble Ring', rule: raises('thorns', 2) },
  { id: 'whetstone', name: 'Whetstone', rule: when('fightStart', status('strength', 2, 'self')) },
  { id: 'frost-bell', name: 'Frost Bell', rule: when('fightStart', status('chill', 4, 'foes')) },
  {
    id: 'powder-horn',
    name: 'Powder Horn',
    rule: when('fightStart', { type: 'plant', kind: 'flame', count: 3 }),
  },
  { id: 'river-stone', name: 'River Stone', rule: when('turnStart', block(1)) },
  {
    id: 'echo-shell',
    name: 'Echo Shell',
    rule: when('combo', { type: 'mana', pool: 'lowest', amount: 2 }, damage(3)),
  },
  { id: 'duelists-clasp', name: "Duelist's Clasp", rule: when('combo', block(4)) },
  {
    id: 'storm-glass',
    name: 'Storm Glass',
    rule: when('special', damage(5, 'lightning', { on: 'foes' })),
  },
  { id: 'avalanche-charm', name: 'Avalanche Charm', rule: when('cascade', damage(3)) },
  {
    id: 'healing-moss',
    name: 'Healing Moss',
    rule: when('special', { type: 'heal', amount: 2, on: 'self' }),
  },
  { id: 'ember-censer', name: 'Ember Censer', rule: when('fightStart', status('burn', 4, 'foes')) },
];
