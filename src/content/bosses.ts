import type { Combo, EnemyKind } from '../rules/combat/definitions';
import { damage, status } from './effects';

export const BOSSES: readonly EnemyKind[] = [
  {
    id: 'wyrm',
    name: 'Magma Wyrm',
    advice: 'Put out its fuses, and have block or a stun ready for the Eruption.',
    health: 114,
    traits: [
      { type: 'affinity', damageType: 'ice', percent: 125 },
      { type: 'affinity', damageType: 'arcane', percent: 50 },
    ],
    moves: [
      {
        id: 'spit-embers',
        name: 'Spit Embers',
        effects: [damage(8, 'fire'), { type: 'fuse', amount: 6, turns: 3 }],
      },
      { id: 'claw', name: 'Claw', effects: [damage(10)] },
      {
        id: 'smoulder',
        name: 'Smoulder',
        effects: [damage(7, 'fire'), { type: 'fuse', amount: 6, turns: 3 }],
      },
      { id: 'eruption', name: 'Eruption', effects: [damage(14, 'fire')] },
    ],
  },
  {
    id: 'queen',
    name: 'Glacier Queen',
    advice: 'She shuts the board down, and her Whiteout ends every combo you have open.',
    health: 122,
    traits: [
      { type: 'affinity', damageType: 'fire', percent: 125 },
      { type: 'affinity', damageType: 'arcane', percent: 50 },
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
    health: 118,
    traits: [
      { type: 'affinity', damageType: 'lightning', percent: 125 },
      { type: 'affinity', damageType: 'arcane', percent: 50 },
    ],
    moves: [
      { id: 'soul-mark', name: 'Soul Mark', effects: [damage(8, 'arcane')] },
      {
        id: 'refract',
        name: 'Refract',
        effects: [damage(7, 'arcane'), { type: 'steal', amount: 2 }],
      },
      { id: 'death-ray', name: 'Death Ray', effects: [damage(8, 'arcane')] },
      { id: 'soul-drain', name: 'Soul Drain', effects: [damage(7, 'arcane')] },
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
