import type { EnemyKind } from '../rules/definitions';
import { block, damage, fuse, heal, lock, scale, status, steal, when } from './effects';
import { breaksAt, resists, trait, weakTo } from './traits';

/** Each asks what to cast, when, and at whom. */
const FIGHTERS: readonly EnemyKind[] = [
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
    health: 30,
    traits: [weakTo('lightning')],
    moves: [
      { id: 'shove', name: 'Shove', effects: [damage(2)] },
      { id: 'wind-up', name: 'Wind Up', effects: [] },
      { id: 'smash', name: 'Smash', effects: [damage(8)] },
    ],
  },
  {
    id: 'leech',
    name: 'Prism Leech',
    advice: 'Spend the pool that it is eyeing before it drinks.',
    health: 18,
    traits: [weakTo('poison')],
    moves: [
      { id: 'siphon', name: 'Siphon', effects: [steal(3), damage(1)] },
      { id: 'latch', name: 'Latch', effects: [damage(3)] },
    ],
  },
  {
    id: 'sentinel',
    name: 'Onyx Sentinel',
    advice: 'Little gets through until you finish a combo.',
    health: 24,
    traits: [trait('plated', 'Plated', when('fightStart', status('armour', 1, 'self')))],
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
    traits: [trait('chanter', 'Chanter', breaksAt(12))],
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
    traits: [trait('spines', 'Spines', when('struck', damage(2))), weakTo('arcane')],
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
    traits: [weakTo('poison')],
    moves: [
      { id: 'sting', name: 'Sting', effects: [damage(2, 'poison')] },
      { id: 'mend', name: 'Mend', effects: [heal(5, 'weakest')] },
    ],
  },
  {
    id: 'guard',
    name: 'Slate Guard',
    advice: 'While it stands, its allies are hard to hurt.',
    health: 16,
    traits: [trait('guard', 'Guard', when('allyTaking', scale(50)))],
    moves: [
      { id: 'thrust', name: 'Thrust', effects: [damage(3)] },
      { id: 'brace', name: 'Brace', effects: [block(3), damage(2)] },
    ],
  },
  {
    id: 'watcher',
    name: 'Opal Watcher',
    advice: 'It counts your casts. Make each one worth it, or have block ready.',
    health: 20,
    traits: [
      trait('unblinking', 'Unblinking', {
        on: 'cast',
        counter: { every: 3 },
        effects: [damage(5, 'arcane')],
      }),
    ],
    moves: [
      { id: 'glare', name: 'Glare', effects: [damage(2, 'arcane')] },
      { id: 'blink', name: 'Blink', effects: [block(2)] },
    ],
  },
  {
    id: 'puff',
    name: 'Sulphur Puff',
    advice: 'It bursts as it falls, so fell it behind some block.',
    health: 12,
    traits: [trait('volatile', 'Volatile', when('fall', damage(6, 'fire')))],
    moves: [
      { id: 'fume', name: 'Fume', effects: [damage(2, 'poison')] },
      { id: 'swell', name: 'Swell', effects: [status('strength', 1, 'self')] },
    ],
  },
  {
    id: 'hound',
    name: 'Garnet Hound',
    advice: 'It avenges its pack. Wear them all down, and fell them together.',
    health: 16,
    traits: [trait('loyal', 'Loyal', when('enemyFall', status('strength', 3, 'self')))],
    moves: [
      { id: 'snap', name: 'Snap', effects: [damage(2)] },
      { id: 'maul', name: 'Maul', effects: [damage(3)] },
    ],
  },
  {
    id: 'eel',
    name: 'Storm Eel',
    advice: 'Spend your Surges and your Overcharge before it swallows them.',
    health: 20,
    traits: [resists('lightning'), weakTo('ice')],
    moves: [
      { id: 'jolt', name: 'Jolt', effects: [damage(3, 'lightning')] },
      { id: 'swallow', name: 'Swallow', effects: [{ type: 'drain' }, damage(2, 'lightning')] },
      { id: 'discharge', name: 'Discharge', effects: [damage(4, 'lightning')] },
    ],
  },
];

/** Each asks which swap to make. */
const MEDDLERS: readonly EnemyKind[] = [
  {
    id: 'wisp',
    name: 'Rime Wisp',
    advice: 'Use a column before it freezes. Its locks melt when it falls.',
    health: 18,
    traits: [weakTo('fire'), resists('ice')],
    moves: [
      { id: 'freeze', name: 'Freeze', effects: [lock(1, 3)] },
      { id: 'frost-bite', name: 'Frost Bite', effects: [damage(3, 'ice')] },
      { id: 'sleet', name: 'Sleet', effects: [damage(3, 'ice')] },
    ],
  },
  {
    id: 'imp',
    name: 'Cinder Imp',
    advice: 'Clear the gem that carries its fuse before the count runs out.',
    health: 14,
    traits: [weakTo('ice'), resists('fire')],
    moves: [
      { id: 'kindle', name: 'Kindle', effects: [fuse(7, 2)] },
      { id: 'singe', name: 'Singe', effects: [damage(2, 'fire')] },
      { id: 'scorch', name: 'Scorch', effects: [damage(2, 'fire')] },
    ],
  },
  {
    id: 'mole',
    name: 'Flint Mole',
    advice: 'Once it has burrowed, only a clear in the bottom row brings it up.',
    health: 26,
    traits: [],
    moves: [
      { id: 'burrow', name: 'Burrow', effects: [status('burrowed', 1, 'self')] },
      { id: 'undermine', name: 'Undermine', effects: [damage(4)] },
      { id: 'rake', name: 'Rake', effects: [damage(3)] },
      { id: 'upheave', name: 'Upheave', effects: [damage(5)] },
    ],
  },
  {
    id: 'toad',
    name: 'Malachite Toad',
    advice: 'Green gems are poison while it stands. Find your Spark in yellow.',
    health: 20,
    traits: [
      trait('tainted-green', 'Tainted Green', {
        on: 'collect',
        if: { is: 'green' },
        effects: [status('poison', 2)],
      }),
    ],
    moves: [
      { id: 'tongue', name: 'Tongue', effects: [damage(2)] },
      { id: 'belly-flop', name: 'Belly Flop', effects: [damage(3)] },
    ],
  },
  {
    id: 'moth',
    name: 'Dust Moth',
    advice: 'Set off your specials before its dust turns them plain.',
    health: 18,
    traits: [weakTo('fire')],
    moves: [
      { id: 'flutter', name: 'Flutter', effects: [damage(1, 'physical', { times: 2 })] },
      { id: 'dust', name: 'Dust', effects: [{ type: 'dull' }, damage(2)] },
      { id: 'buffet', name: 'Buffet', effects: [damage(3)] },
    ],
  },
  {
    id: 'bat',
    name: 'Echo Bat',
    advice: 'It bites hard, but the din of a chain stuns it.',
    health: 20,
    traits: [
      trait('keen-ears', 'Keen Ears', {
        on: 'clear',
        if: { atLeast: 2 },
        effects: [status('stun', 1, 'self')],
      }),
    ],
    moves: [
      { id: 'swoop', name: 'Swoop', effects: [damage(4)] },
      { id: 'shriek', name: 'Shriek', effects: [damage(6)] },
    ],
  },
];

export const ENEMIES: readonly EnemyKind[] = [...FIGHTERS, ...MEDDLERS];
