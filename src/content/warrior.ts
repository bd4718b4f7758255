import type { Ability, Combo, HeroClass } from '../rules/combat/definitions';
import { block, damage, status } from './effects';

export const WARRIOR: HeroClass = {
  id: 'warrior',
  name: 'Warrior',
  summary: 'Raises a shield that lasts from turn to turn, then turns it into a weapon.',
  health: 59,
  mana: { ember: 2, spark: 5, tide: 2 },
  hand: ['crushing-blow', 'slash', 'shield-bash'],
  learns: ['shield-wall', 'war-cry', 'cleave', 'earthshaker'],
  relic: 'tower-shield',
};

export const WARRIOR_ABILITIES: readonly Ability[] = [
  {
    id: 'slash',
    name: 'Slash',
    pool: 'ember',
    cost: 4,
    cooldown: 2,
    target: 'enemy',
    effects: [damage(6)],
    upgrade: { effects: [damage(9)] },
  },
  {
    id: 'shield-bash',
    name: 'Shield Bash',
    pool: 'tide',
    cost: 4,
    cooldown: 2,
    target: 'enemy',
    effects: [block(3), damage(3, 'physical', { plus: { from: 'block' } })],
    upgrade: { effects: [block(4), damage(5, 'physical', { plus: { from: 'block' } })] },
  },
  {
    id: 'crushing-blow',
    name: 'Crushing Blow',
    pool: 'spark',
    cost: 5,
    cooldown: 3,
    target: 'enemy',
    effects: [damage(9)],
    upgrade: { effects: [damage(13)] },
  },
  {
    id: 'shield-wall',
    name: 'Shield Wall',
    pool: 'spark',
    cost: 4,
    cooldown: 4,
    target: 'self',
    effects: [block(7)],
    upgrade: { effects: [block(10)] },
  },
  {
    id: 'war-cry',
    name: 'War Cry',
    pool: 'tide',
    cost: 3,
    cooldown: 4,
    target: 'self',
    effects: [status('strength', 2, 'self'), { type: 'plant', kind: 'flame', count: 1 }],
    upgrade: {
      effects: [status('strength', 3, 'self'), { type: 'plant', kind: 'flame', count: 2 }],
    },
  },
  {
    id: 'cleave',
    name: 'Cleave',
    pool: 'ember',
    cost: 5,
    cooldown: 2,
    target: 'enemy',
    effects: [damage(7, 'physical', { on: 'foes' })],
    upgrade: { effects: [damage(10, 'physical', { on: 'foes' })] },
  },
  {
    id: 'earthshaker',
    name: 'Earthshaker',
    pool: 'ember',
    cost: 6,
    cooldown: 4,
    target: 'enemy',
    effects: [damage(7), { type: 'blast', line: 'column' }],
    upgrade: { effects: [damage(11), { type: 'blast', line: 'column' }] },
  },
];

export const WARRIOR_COMBOS: readonly Combo[] = [
  {
    id: 'warriors-onslaught',
    name: "Warrior's Onslaught",
    classes: ['warrior'],
    window: 5,
    steps: [
      { ability: 'crushing-blow', target: 'any' },
      { ability: 'slash', target: 'same' },
      { ability: 'shield-bash', target: 'same' },
    ],
    bonuses: [
      { type: 'extraDamage', dice: '3d6+3', on: 'lastTarget' },
      { type: 'area', radius: 1 },
    ],
  },
  {
    id: 'iron-reprisal',
    name: 'Iron Reprisal',
    classes: ['warrior'],
    window: 4,
    steps: [
      { ability: 'shield-wall', target: 'self' },
      { ability: 'shield-bash', target: 'any' },
    ],
    bonuses: [{ type: 'multiplier', percent: 150 }],
  },
  {
    id: 'bloodlust',
    name: 'Bloodlust',
    classes: ['warrior'],
    window: 4,
    steps: [
      { ability: 'war-cry', target: 'self' },
      { ability: 'slash', target: 'any' },
    ],
    bonuses: [
      { type: 'heal', dice: '1d6' },
      { type: 'refund', amount: 3 },
    ],
  },
  {
    id: 'whirlwind',
    name: 'Whirlwind',
    classes: ['warrior'],
    window: 4,
    steps: [
      { ability: 'slash', target: 'any' },
      { ability: 'cleave', target: 'any' },
    ],
    bonuses: [
      { type: 'multiplier', percent: 150 },
      { type: 'resetCooldown', ability: 'cleave' },
      { type: 'refund', amount: 2 },
    ],
  },
  {
    id: 'concussion',
    name: 'Concussion',
    classes: ['warrior'],
    window: 3,
    steps: [
      { ability: 'crushing-blow', target: 'any' },
      { ability: 'earthshaker', target: 'same' },
    ],
    bonuses: [{ type: 'applyStatus', status: 'stun', amount: 1, on: 'lastTarget' }],
  },
];
