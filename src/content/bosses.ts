import type { Combo, EnemyKind } from '../rules/combat/definitions';
import { block, damage, status } from './effects';

export const BOSSES: readonly EnemyKind[] = [
  {
    id: 'wyrm',
    name: 'Magma Wyrm',
    advice: 'Put out its fuses, and have an answer ready for the Eruption.',
    health: 130,
    traits: [
      { type: 'affinity', damageType: 'ice', percent: 125 },
      { type: 'affinity', damageType: 'fire', percent: 75 },
    ],
    moves: [
      {
        id: 'spit-embers',
        name: 'Spit Embers',
        effects: [damage(6, 'fire'), { type: 'fuse', amount: 8, turns: 3 }],
      },
      { id: 'claw', name: 'Claw', effects: [damage(11)] },
      {
        id: 'inhale',
        name: 'Inhale',
        effects: [status('strength', 2, 'self'), { type: 'fuse', amount: 8, turns: 3 }],
      },
      { id: 'eruption', name: 'Eruption', effects: [damage(20, 'fire')] },
    ],
  },
  {
    id: 'queen',
    name: 'Glacier Queen',
    advice: 'She shuts the board down, and her Whiteout ends every combo you have open.',
    health: 126,
    traits: [
      { type: 'affinity', damageType: 'fire', percent: 125 },
      { type: 'affinity', damageType: 'ice', percent: 75 },
    ],
    moves: [
      {
        id: 'ice-wall',
        name: 'Ice Wall',
        effects: [damage(6, 'ice'), { type: 'lock', columns: 2, turns: 3 }],
      },
      { id: 'icicles', name: 'Icicles', effects: [damage(5, 'ice', { times: 2 })] },
      { id: 'cold-stare', name: 'Cold Stare', effects: [damage(9, 'ice'), status('chill', 1)] },
      { id: 'hail', name: 'Hail', effects: [damage(11, 'ice')] },
      { id: 'whiteout', name: 'Whiteout', effects: [damage(12, 'ice'), { type: 'dispel' }] },
    ],
  },
  {
    id: 'lich',
    name: 'Prism Lich',
    advice: 'It builds a combo of its own. A stun on any step makes it miss.',
    health: 126,
    traits: [
      { type: 'affinity', damageType: 'poison', percent: 75 },
      { type: 'affinity', damageType: 'arcane', percent: 125 },
    ],
    moves: [
      { id: 'soul-mark', name: 'Soul Mark', effects: [damage(8, 'arcane')] },
      {
        id: 'refract',
        name: 'Refract',
        effects: [damage(6, 'arcane'), { type: 'steal', amount: 3 }],
      },
      { id: 'death-ray', name: 'Death Ray', effects: [damage(9, 'arcane')] },
      { id: 'soul-drain', name: 'Soul Drain', effects: [damage(6, 'arcane'), block(5)] },
    ],
  },
];

export const BOSS_COMBOS: readonly Combo[] = [
  {
    id: 'prismatic-ruin',
    name: 'Prismatic Ruin',
    classes: ['lich'],
    window: 3,
    steps: [
      { ability: 'soul-mark', target: 'any' },
      { ability: 'refract', target: 'same' },
      { ability: 'death-ray', target: 'same' },
    ],
    bonuses: [
      { type: 'multiplier', percent: 200 },
      { type: 'applyStatus', status: 'strength', amount: 1, on: 'caster' },
    ],
  },
];
