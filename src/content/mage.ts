import type { Ability, Combo, HeroClass } from '../rules/combat/definitions';
import { block, convert, damage, status } from './effects';

export const MAGE: HeroClass = {
  id: 'mage',
  name: 'Mage',
  summary: 'Weaves fire, ice and lightning into the biggest bursts, and finds each foe’s weakness.',
  health: 50,
  mana: { ember: 5, spark: 3, tide: 3 },
  hand: ['fire-bolt', 'ice-shard', 'lightning'],
  learns: ['wind-gust', 'ward', 'transmute', 'meteor'],
  relic: 'focusing-lens',
};

export const MAGE_ABILITIES: readonly Ability[] = [
  {
    id: 'fire-bolt',
    name: 'Fire Bolt',
    pool: 'ember',
    cost: 4,
    cooldown: 2,
    target: 'enemy',
    effects: [damage(7, 'fire')],
    upgrade: { effects: [damage(9, 'fire'), status('burn', 2)] },
  },
  {
    id: 'ice-shard',
    name: 'Ice Shard',
    pool: 'tide',
    cost: 4,
    cooldown: 2,
    target: 'enemy',
    effects: [damage(6, 'ice'), status('chill', 1)],
    upgrade: { effects: [damage(9, 'ice'), status('chill', 2)] },
  },
  {
    id: 'lightning',
    name: 'Lightning',
    pool: 'spark',
    cost: 4,
    cooldown: 2,
    target: 'enemy',
    effects: [damage(6, 'lightning')],
    upgrade: { effects: [damage(9, 'lightning')] },
  },
  {
    id: 'wind-gust',
    name: 'Wind Gust',
    pool: 'spark',
    cost: 5,
    cooldown: 5,
    target: 'enemy',
    effects: [damage(7), { type: 'blast', line: 'row' }],
    upgrade: { effects: [damage(11), { type: 'blast', line: 'row' }] },
  },
  {
    id: 'ward',
    name: 'Ward',
    pool: 'tide',
    cost: 3,
    cooldown: 4,
    target: 'self',
    effects: [block(6)],
    upgrade: { effects: [block(9)] },
  },
  {
    id: 'transmute',
    name: 'Transmute',
    pool: 'tide',
    cost: 3,
    cooldown: 4,
    target: 'self',
    effects: [convert('green', 'red')],
    upgrade: { cost: 1, cooldown: 3 },
  },
  {
    id: 'meteor',
    name: 'Meteor',
    pool: 'ember',
    cost: 5,
    cooldown: 2,
    target: 'enemy',
    effects: [damage(8, 'fire', { on: 'foes' })],
    upgrade: { effects: [damage(11, 'fire', { on: 'foes' })] },
  },
];

export const MAGE_COMBOS: readonly Combo[] = [
  {
    id: 'elemental-burst',
    name: 'Elemental Burst',
    classes: ['mage'],
    window: 5,
    steps: [
      { ability: 'fire-bolt', target: 'any' },
      { ability: 'ice-shard', target: 'same' },
      { ability: 'lightning', target: 'same' },
    ],
    bonuses: [
      { type: 'multiplier', percent: 200 },
      { type: 'applyStatus', status: 'overload', amount: 3, on: 'lastTarget' },
    ],
  },
  {
    id: 'storm-caller',
    name: 'Storm Caller',
    classes: ['mage'],
    window: 5,
    steps: [
      { ability: 'lightning', target: 'any' },
      { ability: 'wind-gust', target: 'any' },
      { ability: 'ice-shard', target: 'any' },
    ],
    bonuses: [
      { type: 'area', radius: 2 },
      { type: 'extraDamage', dice: '2d6+1', damageType: 'lightning', on: 'allTargets' },
    ],
  },
  {
    id: 'deep-freeze',
    name: 'Deep Freeze',
    classes: ['mage'],
    window: 3,
    steps: [
      { ability: 'ice-shard', target: 'any' },
      { ability: 'wind-gust', target: 'same' },
    ],
    bonuses: [{ type: 'applyStatus', status: 'stun', amount: 1, on: 'lastTarget' }],
  },
  {
    id: 'phoenix-veil',
    name: 'Phoenix Veil',
    classes: ['mage'],
    window: 4,
    steps: [
      { ability: 'fire-bolt', target: 'any' },
      { ability: 'ward', target: 'self' },
    ],
    bonuses: [
      { type: 'heal', dice: '1d4' },
      { type: 'applyStatus', status: 'burn', amount: 2, on: 'lastTarget' },
    ],
  },
  {
    id: 'starfall',
    name: 'Starfall',
    classes: ['mage'],
    window: 4,
    steps: [
      { ability: 'fire-bolt', target: 'any' },
      { ability: 'meteor', target: 'any' },
    ],
    bonuses: [
      { type: 'multiplier', percent: 150 },
      { type: 'applyStatus', status: 'burn', amount: 2, on: 'allTargets' },
    ],
  },
  {
    id: 'wildfire',
    name: 'Wildfire',
    classes: ['mage'],
    window: 4,
    steps: [
      { ability: 'transmute', target: 'self' },
      { ability: 'fire-bolt', target: 'any' },
    ],
    bonuses: [
      { type: 'multiplier', percent: 150 },
      { type: 'area', radius: 1 },
      { type: 'refund', amount: 2 },
    ],
  },
];
