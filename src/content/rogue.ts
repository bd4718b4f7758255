import type { Ability, Combo, HeroClass } from '../rules/combat/definitions';
import { block, convert, damage, status } from './effects';

export const ROGUE: HeroClass = {
  id: 'rogue',
  name: 'Rogue',
  summary: 'Strikes cheaply and often, lets poison do its work, and hunts purple gems.',
  health: 58,
  mana: { ember: 3, spark: 5, tide: 3 },
  hand: ['twin-daggers', 'venom-dart', 'backstab'],
  learns: ['ricochet', 'smoke-bomb', 'sleight', 'blackjack'],
  relic: 'amethyst-dirk',
};

export const ROGUE_ABILITIES: readonly Ability[] = [
  {
    id: 'venom-dart',
    name: 'Venom Dart',
    pool: 'tide',
    cost: 4,
    cooldown: 2,
    target: 'enemy',
    effects: [damage(5, 'poison'), status('poison', 2)],
    upgrade: { effects: [damage(7, 'poison'), status('poison', 3)] },
  },
  {
    id: 'twin-daggers',
    name: 'Twin Daggers',
    pool: 'spark',
    cost: 4,
    cooldown: 2,
    target: 'enemy',
    effects: [damage(3, 'physical', { times: 2 })],
    upgrade: { effects: [damage(3, 'physical', { times: 3 })] },
  },
  {
    id: 'backstab',
    name: 'Backstab',
    pool: 'ember',
    cost: 4,
    cooldown: 2,
    target: 'enemy',
    effects: [damage(5, 'physical', { plus: { from: 'status', status: 'poison' } })],
    upgrade: { effects: [damage(8, 'physical', { plus: { from: 'status', status: 'poison' } })] },
  },
  {
    id: 'ricochet',
    name: 'Ricochet',
    pool: 'ember',
    cost: 4,
    cooldown: 2,
    target: 'enemy',
    effects: [damage(5), status('exposed', 2)],
    upgrade: { effects: [damage(8), status('exposed', 3)] },
  },
  {
    id: 'smoke-bomb',
    name: 'Smoke Bomb',
    pool: 'tide',
    cost: 4,
    cooldown: 4,
    target: 'self',
    effects: [block(4), status('weak', 1, 'foes')],
    upgrade: { effects: [block(6), status('weak', 2, 'foes')] },
  },
  {
    id: 'sleight',
    name: 'Sleight',
    pool: 'tide',
    cost: 4,
    cooldown: 4,
    target: 'self',
    effects: [convert('yellow', 'purple')],
    upgrade: { cost: 2, cooldown: 3 },
  },
  {
    id: 'blackjack',
    name: 'Blackjack',
    pool: 'spark',
    cost: 5,
    cooldown: 4,
    target: 'enemy',
    effects: [damage(9)],
    upgrade: { effects: [damage(13)] },
  },
];

export const ROGUE_COMBOS: readonly Combo[] = [
  {
    id: 'assassinate',
    name: 'Assassinate',
    classes: ['rogue'],
    window: 5,
    steps: [
      { ability: 'twin-daggers', target: 'any' },
      { ability: 'venom-dart', target: 'same' },
      { ability: 'backstab', target: 'same' },
    ],
    bonuses: [
      { type: 'multiplier', percent: 300 },
      { type: 'applyStatus', status: 'poison', amount: 4, on: 'lastTarget' },
    ],
  },
  {
    id: 'blade-dance',
    name: 'Blade Dance',
    classes: ['rogue'],
    window: 4,
    steps: [
      { ability: 'twin-daggers', target: 'any' },
      { ability: 'ricochet', target: 'different' },
    ],
    bonuses: [
      { type: 'extraDamage', dice: '1d6+1', on: 'allTargets' },
      { type: 'refund', amount: 2 },
    ],
  },
  {
    id: 'thousand-cuts',
    name: 'Thousand Cuts',
    classes: ['rogue'],
    window: 5,
    steps: [
      { ability: 'twin-daggers', target: 'any' },
      { ability: 'twin-daggers', target: 'same' },
      { ability: 'ricochet', target: 'same' },
    ],
    bonuses: [
      { type: 'extraDamage', dice: '3d4', on: 'lastTarget' },
      { type: 'applyStatus', status: 'strength', amount: 1, on: 'caster' },
    ],
  },
  {
    id: 'ambush',
    name: 'Ambush',
    classes: ['rogue'],
    window: 4,
    steps: [
      { ability: 'smoke-bomb', target: 'self' },
      { ability: 'backstab', target: 'any' },
    ],
    bonuses: [{ type: 'multiplier', percent: 150 }],
  },
  {
    id: 'grand-heist',
    name: 'Grand Heist',
    classes: ['rogue'],
    window: 4,
    steps: [
      { ability: 'sleight', target: 'self' },
      { ability: 'twin-daggers', target: 'any' },
    ],
    bonuses: [
      { type: 'multiplier', percent: 200 },
      { type: 'resetCooldown', ability: 'sleight' },
      { type: 'refund', amount: 3 },
    ],
  },
  {
    id: 'lights-out',
    name: 'Lights Out',
    classes: ['rogue'],
    window: 4,
    steps: [
      { ability: 'venom-dart', target: 'any' },
      { ability: 'blackjack', target: 'same' },
    ],
    bonuses: [{ type: 'applyStatus', status: 'stun', amount: 1, on: 'lastTarget' }],
  },
];
