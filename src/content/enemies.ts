import type { EnemyKind } from '../rules/combat/definitions';
import { block, damage, status } from './effects';

export const ENEMIES: readonly EnemyKind[] = [
  {
    id: 'beetle',
    name: 'Shard Beetle',
    advice: 'It has no tricks, so use the time to finish a combo.',
    health: 30,
    traits: [],
    moves: [
      { id: 'nip', name: 'Nip', effects: [damage(2)] },
      { id: 'curl-up', name: 'Curl Up', effects: [block(3)] },
      { id: 'pinch', name: 'Pinch', effects: [damage(4)] },
    ],
  },
  {
    id: 'brute',
    name: 'Basalt Brute',
    advice: 'Block its Smash, stun it, or bring it down first.',
    health: 28,
    traits: [{ type: 'affinity', damageType: 'lightning', percent: 125 }],
    moves: [
      { id: 'shove', name: 'Shove', effects: [damage(2)] },
      { id: 'wind-up', name: 'Wind Up', effects: [] },
      { id: 'smash', name: 'Smash', effects: [damage(10)] },
    ],
  },
  {
    id: 'wisp',
    name: 'Rime Wisp',
    advice: 'Use a column before it freezes. Its locks melt when it falls.',
    health: 18,
    traits: [
      { type: 'affinity', damageType: 'fire', percent: 150 },
      { type: 'affinity', damageType: 'ice', percent: 50 },
    ],
    moves: [
      { id: 'freeze', name: 'Freeze', effects: [{ type: 'lock', columns: 1, turns: 3 }] },
      { id: 'frost-bite', name: 'Frost Bite', effects: [damage(3, 'ice')] },
      { id: 'sleet', name: 'Sleet', effects: [damage(3, 'ice')] },
    ],
  },
  {
    id: 'imp',
    name: 'Cinder Imp',
    advice: 'Clear the gem that carries its fuse before the count runs out.',
    health: 14,
    traits: [
      { type: 'affinity', damageType: 'ice', percent: 150 },
      { type: 'affinity', damageType: 'fire', percent: 50 },
    ],
    moves: [
      { id: 'kindle', name: 'Kindle', effects: [{ type: 'fuse', amount: 6, turns: 3 }] },
      { id: 'singe', name: 'Singe', effects: [damage(2, 'fire')] },
      { id: 'scorch', name: 'Scorch', effects: [damage(3, 'fire')] },
    ],
  },
  {
    id: 'leech',
    name: 'Prism Leech',
    advice: 'Spend the pool that it is eyeing before it drinks.',
    health: 18,
    traits: [{ type: 'affinity', damageType: 'poison', percent: 150 }],
    moves: [
      { id: 'siphon', name: 'Siphon', effects: [{ type: 'steal', amount: 3 }, damage(1)] },
      { id: 'latch', name: 'Latch', effects: [damage(3)] },
    ],
  },
  {
    id: 'sentinel',
    name: 'Onyx Sentinel',
    advice: 'Little gets through until you finish a combo.',
    health: 22,
    traits: [{ type: 'armour', percent: 50 }],
    moves: [
      { id: 'jab', name: 'Jab', effects: [damage(3)] },
      { id: 'sweep', name: 'Sweep', effects: [damage(4)] },
    ],
  },
  {
    id: 'cultist',
    name: 'Geode Cultist',
    advice: 'Hit it hard or stun it while it chants, and the Doom never comes.',
    health: 18,
    traits: [{ type: 'chants', breaksAt: 10 }],
    moves: [
      { id: 'hex', name: 'Hex', effects: [damage(2, 'arcane'), status('weak', 1)] },
      { id: 'chant', name: 'Chant', effects: [], chanted: true },
      { id: 'doom', name: 'Doom', effects: [damage(10, 'arcane')], chanted: true },
    ],
  },
  {
    id: 'urchin',
    name: 'Quartz Urchin',
    advice: 'Every ability that hits it hurts you. Purple gems, Burn and Poison do not.',
    health: 17,
    traits: [
      { type: 'thorns', amount: 2 },
      { type: 'affinity', damageType: 'arcane', percent: 150 },
    ],
    moves: [
      { id: 'bristle', name: 'Bristle', effects: [block(3)] },
      { id: 'spine', name: 'Spine', effects: [damage(3)] },
    ],
  },
  {
    id: 'mender',
    name: 'Jade Mender',
    advice: 'Break its guard faster than it can heal, or reach past with a wide blow.',
    health: 10,
    traits: [{ type: 'affinity', damageType: 'poison', percent: 150 }],
    moves: [
      { id: 'sting', name: 'Sting', effects: [damage(2, 'poison')] },
      { id: 'mend', name: 'Mend', effects: [{ type: 'heal', amount: 5, on: 'weakest' }] },
    ],
  },
  {
    id: 'guard',
    name: 'Slate Guard',
    advice: 'While it stands, its allies are hard to hurt.',
    health: 16,
    traits: [{ type: 'guards', percent: 50 }],
    moves: [
      { id: 'thrust', name: 'Thrust', effects: [damage(3)] },
      { id: 'brace', name: 'Brace', effects: [block(3), damage(2)] },
    ],
  },
];
