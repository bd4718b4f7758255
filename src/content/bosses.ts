import type { Combo, EnemyKind } from '../rules/combat/definitions';
import { block, damage, status } from './effects';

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
        effects: [damage(6, 'fire'), { type: 'fuse', amount: 6, turns: 3 }],
      },
      { id: 'claw', name: 'Claw', effects: [damage(15)] },
      { id: 'bask', name: 'Bask', effects: [block(4)] },
      { id: 'smoulder', name: 'Smoulder', effects: [{ type: 'fuse', amount: 6, turns: 3 }] },
      { id: 'tail-lash', name: 'Tail Lash', effects: [damage(9, 'physical', { times: 2 })] },
      { id: 'eruption', name: 'Eruption', effects: [damage(22, 'fire')] },
    ],
    drawsMoves: true,
  },
  {
    id: 'queen',
    name: 'Glacier Queen',
    advice: 'She shuts the board down, and her Whiteout ends every combo you have open.',
    health: 122,
    traits: [{ type: 'affinity', damageType: 'arcane', percent: 50 }],
    moves: [
      { id: 'ice-wall', name: 'Ice Wall', effects: [{ type: 'lock', columns: 2, turns: 3 }] },
      { id: 'icicles', name: 'Icicles', effects: [damage(6, 'ice', { times: 3 })] },
      { id: 'cold-stare', name: 'Cold Stare', effects: [damage(3, 'ice'), status('chill', 1)] },
      { id: 'hail', name: 'Hail', effects: [damage(16, 'ice')] },
      { id: 'avalanche', name: 'Avalanche', effects: [damage(21, 'ice')] },
      { id: 'whiteout', name: 'Whiteout', effects: [damage(4, 'ice'), { type: 'dispel' }] },
    ],
    drawsMoves: true,
  },
  {
    id: 'lich',
    name: 'Prism Lich',
    advice: 'It builds a combo of its own. A stun on any step makes it miss.',
    health: 130,
    traits: [
      { type: 'affinity', damageType: 'fire', percent: 125 },
      { type: 'affinity', damageType: 'arcane', percent: 50 },
    ],
    moves: [
      { id: 'soul-mark', name: 'Soul Mark', effects: [damage(6, 'arcane')] },
      {
        id: 'refract',
        follows: true,
        name: 'Refract',
        effects: [damage(6, 'arcane'), { type: 'steal', amount: 2 }],
      },
      { id: 'death-ray', follows: true, name: 'Death Ray', effects: [damage(9, 'arcane')] },
      { id: 'gather-light', name: 'Gather Light', effects: [block(3)] },
      { id: 'brood', name: 'Brood', effects: [status('weak', 1)] },
      { id: 'soul-rend', name: 'Soul Rend', effects: [damage(20, 'arcane')] },
      { id: 'shardstorm', name: 'Shardstorm', effects: [damage(6, 'arcane', { times: 3 })] },
    ],
    drawsMoves: true,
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
