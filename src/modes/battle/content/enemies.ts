import { msg } from '../../../engine/message';
import type { EnemyKind } from '../rules/definitions';
import { block, damage, fuse, heal, lock, scale, status, steal, when } from './effects';
import { breaksAt, resists, trait, weakTo } from './traits';

/** Each asks what to cast, when, and at whom. */
const FIGHTERS: readonly EnemyKind[] = [
  {
    id: 'beetle',
    name: msg('Shard Beetle'),
    shortName: msg('Beetle', 'Short for Shard Beetle'),
    advice: msg('It has no tricks, so use the time to finish a combo.'),
    health: 30,
    traits: [],
    moves: [
      { id: 'nip', name: msg('Nip'), effects: [damage(2)] },
      { id: 'curl-up', name: msg('Curl Up'), effects: [block(3)] },
      { id: 'pinch', name: msg('Pinch'), effects: [damage(4)] },
    ],
  },
  {
    id: 'brute',
    name: msg('Basalt Brute'),
    shortName: msg('Brute', 'Short for Basalt Brute'),
    advice: msg('Block its Smash, stun it, or bring it down first.'),
    health: 30,
    traits: [weakTo('lightning')],
    moves: [
      { id: 'shove', name: msg('Shove'), effects: [damage(2)] },
      { id: 'wind-up', name: msg('Wind Up'), effects: [] },
      { id: 'smash', name: msg('Smash'), effects: [damage(8)] },
    ],
  },
  {
    id: 'leech',
    name: msg('Prism Leech'),
    shortName: msg('Leech', 'Short for Prism Leech'),
    advice: msg('Spend the pool that it is eyeing before it drinks.'),
    health: 18,
    traits: [weakTo('poison')],
    moves: [
      { id: 'siphon', name: msg('Siphon'), effects: [steal(3), damage(1)] },
      { id: 'latch', name: msg('Latch'), effects: [damage(3)] },
    ],
  },
  {
    id: 'sentinel',
    name: msg('Onyx Sentinel'),
    shortName: msg('Sentinel', 'Short for Onyx Sentinel'),
    advice: msg('Little gets through until you finish a combo.'),
    health: 24,
    traits: [trait('plated', msg('Plated'), when('fightStart', status('armour', 1, 'self')))],
    moves: [
      { id: 'jab', name: msg('Jab'), effects: [damage(3)] },
      { id: 'sweep', name: msg('Sweep'), effects: [damage(4)] },
    ],
  },
  {
    id: 'cultist',
    name: msg('Geode Cultist'),
    shortName: msg('Cultist', 'Short for Geode Cultist'),
    advice: msg('Hit it hard or stun it while it chants, and the Doom never comes.'),
    health: 18,
    traits: [trait('chanter', msg('Chanter'), breaksAt(12))],
    moves: [
      { id: 'hex', name: msg('Hex'), effects: [damage(2, 'arcane'), status('weak', 1)] },
      { id: 'chant', name: msg('Chant'), effects: [], chanted: true },
      { id: 'doom', name: msg('Doom'), effects: [damage(10, 'arcane')], chanted: true },
    ],
  },
  {
    id: 'urchin',
    name: msg('Quartz Urchin'),
    shortName: msg('Urchin', 'Short for Quartz Urchin'),
    advice: msg('Every ability that hits it hurts you. Purple gems, Burn and Poison do not.'),
    health: 17,
    traits: [trait('spines', msg('Spines'), when('struck', damage(2))), weakTo('arcane')],
    moves: [
      { id: 'bristle', name: msg('Bristle'), effects: [block(3)] },
      { id: 'spine', name: msg('Spine'), effects: [damage(3)] },
    ],
  },
  {
    id: 'mender',
    name: msg('Jade Mender'),
    shortName: msg('Mender', 'Short for Jade Mender'),
    advice: msg('Break its guard faster than it can heal, or reach past with a wide blow.'),
    health: 10,
    traits: [weakTo('poison')],
    moves: [
      { id: 'sting', name: msg('Sting'), effects: [damage(2, 'poison')] },
      { id: 'mend', name: msg('Mend'), effects: [heal(5, 'weakest')] },
    ],
  },
  {
    id: 'guard',
    name: msg('Slate Guard'),
    shortName: msg('Guard', 'Short for Slate Guard'),
    advice: msg('While it stands, its allies are hard to hurt.'),
    health: 16,
    traits: [trait('guard', msg('Guard'), when('allyTaking', scale(50)))],
    moves: [
      { id: 'thrust', name: msg('Thrust'), effects: [damage(3)] },
      { id: 'brace', name: msg('Brace'), effects: [block(3), damage(2)] },
    ],
  },
  {
    id: 'watcher',
    name: msg('Opal Watcher'),
    shortName: msg('Watcher', 'Short for Opal Watcher'),
    advice: msg('It counts your casts. Make each one worth it, or have block ready.'),
    health: 20,
    traits: [
      trait('unblinking', msg('Unblinking'), {
        on: 'cast',
        counter: { every: 3 },
        effects: [damage(5, 'arcane')],
      }),
    ],
    moves: [
      { id: 'glare', name: msg('Glare'), effects: [damage(2, 'arcane')] },
      { id: 'blink', name: msg('Blink'), effects: [block(2)] },
    ],
  },
  {
    id: 'puff',
    name: msg('Sulphur Puff'),
    shortName: msg('Puff', 'Short for Sulphur Puff'),
    advice: msg('It bursts as it falls, so fell it behind some block.'),
    health: 12,
    traits: [trait('volatile', msg('Volatile'), when('fall', damage(6, 'fire')))],
    moves: [
      { id: 'fume', name: msg('Fume'), effects: [damage(2, 'poison')] },
      { id: 'swell', name: msg('Swell'), effects: [status('strength', 1, 'self')] },
    ],
  },
  {
    id: 'hound',
    name: msg('Garnet Hound'),
    shortName: msg('Hound', 'Short for Garnet Hound'),
    advice: msg('It avenges its pack. Wear them all down, and fell them together.'),
    health: 16,
    traits: [trait('loyal', msg('Loyal'), when('enemyFall', status('strength', 3, 'self')))],
    moves: [
      { id: 'snap', name: msg('Snap'), effects: [damage(2)] },
      { id: 'maul', name: msg('Maul'), effects: [damage(3)] },
    ],
  },
  {
    id: 'eel',
    name: msg('Storm Eel'),
    shortName: msg('Eel', 'Short for Storm Eel'),
    advice: msg('Spend your Surges and your Overcharge before it swallows them.'),
    health: 20,
    traits: [resists('lightning'), weakTo('ice')],
    moves: [
      { id: 'jolt', name: msg('Jolt'), effects: [damage(3, 'lightning')] },
      { id: 'swallow', name: msg('Swallow'), effects: [{ type: 'drain' }, damage(2, 'lightning')] },
      { id: 'discharge', name: msg('Discharge'), effects: [damage(4, 'lightning')] },
    ],
  },
];

/** Each asks which swap to make. */
const MEDDLERS: readonly EnemyKind[] = [
  {
    id: 'wisp',
    name: msg('Rime Wisp'),
    shortName: msg('Wisp', 'Short for Rime Wisp'),
    advice: msg('Use a column before it freezes. Its locks melt when it falls.'),
    health: 18,
    traits: [weakTo('fire'), resists('ice')],
    moves: [
      { id: 'freeze', name: msg('Freeze'), effects: [lock(1, 3)] },
      { id: 'frost-bite', name: msg('Frost Bite'), effects: [damage(3, 'ice')] },
      { id: 'sleet', name: msg('Sleet'), effects: [damage(3, 'ice')] },
    ],
  },
  {
    id: 'imp',
    name: msg('Cinder Imp'),
    shortName: msg('Imp', 'Short for Cinder Imp'),
    advice: msg('Clear the gem that carries its fuse before the count runs out.'),
    health: 14,
    traits: [weakTo('ice'), resists('fire')],
    moves: [
      { id: 'kindle', name: msg('Kindle'), effects: [fuse(7, 2)] },
      { id: 'singe', name: msg('Singe'), effects: [damage(2, 'fire')] },
      { id: 'scorch', name: msg('Scorch'), effects: [damage(2, 'fire')] },
    ],
  },
  {
    id: 'mole',
    name: msg('Flint Mole'),
    shortName: msg('Mole', 'Short for Flint Mole'),
    advice: msg('Once it has burrowed, only a clear in the bottom row brings it up.'),
    health: 26,
    traits: [],
    moves: [
      { id: 'burrow', name: msg('Burrow'), effects: [status('burrowed', 1, 'self')] },
      { id: 'undermine', name: msg('Undermine'), effects: [damage(4)] },
      { id: 'rake', name: msg('Rake'), effects: [damage(3)] },
      { id: 'upheave', name: msg('Upheave'), effects: [damage(5)] },
    ],
  },
  {
    id: 'toad',
    name: msg('Malachite Toad'),
    shortName: msg('Toad', 'Short for Malachite Toad'),
    advice: msg('Green gems are poison while it stands. Find your Spark in yellow.'),
    health: 20,
    traits: [
      trait('tainted-green', msg('Tainted Green'), {
        on: 'collect',
        if: { is: 'green' },
        effects: [status('poison', 2)],
      }),
    ],
    moves: [
      { id: 'tongue', name: msg('Tongue'), effects: [damage(2)] },
      { id: 'belly-flop', name: msg('Belly Flop'), effects: [damage(3)] },
    ],
  },
  {
    id: 'moth',
    name: msg('Dust Moth'),
    shortName: msg('Moth', 'Short for Dust Moth'),
    advice: msg('Set off your specials before its dust turns them plain.'),
    health: 18,
    traits: [weakTo('fire')],
    moves: [
      { id: 'flutter', name: msg('Flutter'), effects: [damage(1, 'physical', { times: 2 })] },
      { id: 'dust', name: msg('Dust'), effects: [{ type: 'dull' }, damage(2)] },
      { id: 'buffet', name: msg('Buffet'), effects: [damage(3)] },
    ],
  },
  {
    id: 'bat',
    name: msg('Echo Bat'),
    shortName: msg('Bat', 'Short for Echo Bat'),
    advice: msg('It bites hard, but the din of a chain stuns it.'),
    health: 20,
    traits: [
      trait('keen-ears', msg('Keen Ears'), {
        on: 'clear',
        if: { atLeast: 2 },
        effects: [status('stun', 1, 'self')],
      }),
    ],
    moves: [
      { id: 'swoop', name: msg('Swoop'), effects: [damage(4)] },
      { id: 'shriek', name: msg('Shriek'), effects: [damage(6)] },
    ],
  },
];

export const ENEMIES: readonly EnemyKind[] = [...FIGHTERS, ...MEDDLERS];
