import { msg } from '../../../engine/message';
import type { EnemyKind } from '../rules/definitions';
import { block, damage, fuse, heal, lock, scale, status, steal, when } from './effects';
import { CHANTER, resists, trait, weakTo } from './traits';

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
      { id: 'nip', name: msg('Nip', 'An enemy’s move'), effects: [damage(2)] },
      { id: 'curl-up', name: msg('Curl Up'), effects: [block(3)] },
      { id: 'pinch', name: msg('Pinch', 'An enemy’s move'), effects: [damage(4)] },
    ],
  },
  {
    id: 'brute',
    name: msg('Basalt Brute'),
    shortName: msg('Brute', 'Short for Basalt Brute'),
    advice: msg(
      'Smash is its big attack: gain block before it lands, stun it, or defeat it first.',
    ),
    health: 30,
    traits: [weakTo('lightning')],
    moves: [
      { id: 'shove', name: msg('Shove', 'An enemy’s move'), effects: [damage(2)] },
      { id: 'wind-up', name: msg('Wind Up'), effects: [] },
      { id: 'smash', name: msg('Smash', 'An enemy’s move'), effects: [damage(8)] },
    ],
  },
  {
    id: 'leech',
    name: msg('Prism Leech'),
    shortName: msg('Leech', 'Short for Prism Leech'),
    advice: msg('It steals your mana, so spend the kind it is after before it moves.'),
    health: 18,
    traits: [weakTo('poison')],
    moves: [
      { id: 'siphon', name: msg('Siphon', 'An enemy’s move'), effects: [steal(3), damage(1)] },
      { id: 'latch', name: msg('Latch', 'An enemy’s move'), effects: [damage(3)] },
    ],
  },
  {
    id: 'sentinel',
    name: msg('Onyx Sentinel'),
    shortName: msg('Sentinel', 'Short for Onyx Sentinel'),
    advice: msg('Its Armour weakens your hits until you finish a combo.'),
    health: 24,
    traits: [
      trait(
        'plated',
        msg('Plated', 'An enemy’s trait'),
        when('fightStart', status('armour', 1, 'self')),
      ),
    ],
    moves: [
      { id: 'jab', name: msg('Jab', 'An enemy’s move'), effects: [damage(3)] },
      { id: 'sweep', name: msg('Sweep', 'An enemy’s move'), effects: [damage(4)] },
    ],
  },
  {
    id: 'cultist',
    name: msg('Geode Cultist'),
    shortName: msg('Cultist', 'Short for Geode Cultist'),
    advice: msg('Hit it hard or stun it while it chants, to cancel its big attack, Doom.'),
    health: 18,
    traits: [CHANTER],
    moves: [
      {
        id: 'hex',
        name: msg('Hex', 'An enemy’s move'),
        effects: [damage(2, 'arcane'), status('weak', 1)],
      },
      { id: 'chant', name: msg('Chant', 'An enemy’s move'), effects: [], chanted: true },
      {
        id: 'doom',
        name: msg('Doom', 'An enemy’s move'),
        effects: [damage(10, 'arcane')],
        chanted: true,
      },
    ],
  },
  {
    id: 'urchin',
    name: msg('Quartz Urchin'),
    shortName: msg('Urchin', 'Short for Quartz Urchin'),
    advice: msg(
      'It hurts you each time your abilities hit it, but not when purple gems, Burn or Poison do.',
    ),
    health: 17,
    traits: [
      trait('spines', msg('Spines', 'An enemy’s trait'), when('struck', damage(2))),
      weakTo('arcane'),
    ],
    moves: [
      { id: 'bristle', name: msg('Bristle', 'An enemy’s move'), effects: [block(3)] },
      { id: 'spine', name: msg('Spine', 'An enemy’s move'), effects: [damage(3)] },
    ],
  },
  {
    id: 'mender',
    name: msg('Jade Mender'),
    shortName: msg('Mender', 'Short for Jade Mender'),
    advice: msg('It heals the most wounded enemy, so defeat it early or hit every enemy at once.'),
    health: 10,
    traits: [weakTo('poison')],
    moves: [
      { id: 'sting', name: msg('Sting', 'An enemy’s move'), effects: [damage(2, 'poison')] },
      { id: 'mend', name: msg('Mend', 'An enemy’s move'), effects: [heal(5, 'weakest')] },
    ],
  },
  {
    id: 'guard',
    name: msg('Slate Guard'),
    shortName: msg('Guard', 'Short for Slate Guard'),
    advice: msg('It shields the other enemies from damage, so defeat it first.'),
    health: 16,
    traits: [trait('guard', msg('Guard', 'An enemy’s trait'), when('allyTaking', scale(50)))],
    moves: [
      { id: 'thrust', name: msg('Thrust', 'An enemy’s move'), effects: [damage(3)] },
      { id: 'brace', name: msg('Brace', 'An enemy’s move'), effects: [block(3), damage(2)] },
    ],
  },
  {
    id: 'watcher',
    name: msg('Opal Watcher'),
    shortName: msg('Watcher', 'Short for Opal Watcher'),
    advice: msg('It hurts you after every few abilities you cast, so make each one count.'),
    health: 20,
    traits: [
      trait('unblinking', msg('Unblinking', 'An enemy’s trait'), {
        on: 'cast',
        counter: { every: 3 },
        effects: [damage(5, 'arcane')],
      }),
    ],
    moves: [
      { id: 'glare', name: msg('Glare', 'An enemy’s move'), effects: [damage(2, 'arcane')] },
      { id: 'blink', name: msg('Blink', 'An enemy’s move'), effects: [block(2)] },
    ],
  },
  {
    id: 'puff',
    name: msg('Sulphur Puff'),
    shortName: msg('Puff', 'Short for Sulphur Puff'),
    advice: msg('It explodes and hurts you when you defeat it, so gain some block first.'),
    health: 12,
    traits: [
      trait('volatile', msg('Volatile', 'An enemy’s trait'), when('fall', damage(6, 'fire'))),
    ],
    moves: [
      { id: 'fume', name: msg('Fume', 'An enemy’s move'), effects: [damage(2, 'poison')] },
      {
        id: 'swell',
        name: msg('Swell', 'An enemy’s move'),
        effects: [status('strength', 1, 'self')],
      },
    ],
  },
  {
    id: 'hound',
    name: msg('Garnet Hound'),
    shortName: msg('Hound', 'Short for Garnet Hound'),
    advice: msg(
      'It grows stronger when you defeat its allies, so weaken them all and finish them together.',
    ),
    health: 16,
    traits: [
      trait(
        'loyal',
        msg('Loyal', 'An enemy’s trait'),
        when('enemyFall', status('strength', 3, 'self')),
      ),
    ],
    moves: [
      { id: 'snap', name: msg('Snap', 'An enemy’s move'), effects: [damage(2)] },
      { id: 'maul', name: msg('Maul', 'An enemy’s move'), effects: [damage(3)] },
    ],
  },
  {
    id: 'eel',
    name: msg('Storm Eel'),
    shortName: msg('Eel', 'Short for Storm Eel'),
    advice: msg('It takes away your Surges and Overcharge, so spend them before it uses Swallow.'),
    health: 20,
    traits: [resists('lightning'), weakTo('ice')],
    moves: [
      { id: 'jolt', name: msg('Jolt', 'An enemy’s move'), effects: [damage(3, 'lightning')] },
      {
        id: 'swallow',
        name: msg('Swallow', 'An enemy’s move'),
        effects: [{ type: 'drain' }, damage(2, 'lightning')],
      },
      {
        id: 'discharge',
        name: msg('Discharge', 'An enemy’s move'),
        effects: [damage(4, 'lightning')],
      },
    ],
  },
];

/** Each asks which swap to make. */
const MEDDLERS: readonly EnemyKind[] = [
  {
    id: 'wisp',
    name: msg('Rime Wisp'),
    shortName: msg('Wisp', 'Short for Rime Wisp'),
    advice: msg('It locks columns so that you cannot swap there, and defeating it frees them.'),
    health: 18,
    traits: [weakTo('fire'), resists('ice')],
    moves: [
      { id: 'freeze', name: msg('Freeze', 'An enemy’s move'), effects: [lock(1, 3)] },
      { id: 'frost-bite', name: msg('Frost Bite'), effects: [damage(3, 'ice')] },
      { id: 'sleet', name: msg('Sleet', 'An enemy’s move'), effects: [damage(3, 'ice')] },
    ],
  },
  {
    id: 'imp',
    name: msg('Cinder Imp'),
    shortName: msg('Imp', 'Short for Cinder Imp'),
    advice: msg(
      'It lights fuses on gems, and each one hurts you unless you clear its gem in time.',
    ),
    health: 14,
    traits: [weakTo('ice'), resists('fire')],
    moves: [
      { id: 'kindle', name: msg('Kindle', 'An enemy’s move'), effects: [fuse(7, 2)] },
      { id: 'singe', name: msg('Singe', 'An enemy’s move'), effects: [damage(2, 'fire')] },
      { id: 'scorch', name: msg('Scorch', 'An enemy’s move'), effects: [damage(2, 'fire')] },
    ],
  },
  {
    id: 'mole',
    name: msg('Flint Mole'),
    shortName: msg('Mole', 'Short for Flint Mole'),
    advice: msg('Once it burrows it takes little damage, until you clear a gem in the bottom row.'),
    health: 26,
    traits: [],
    moves: [
      {
        id: 'burrow',
        name: msg('Burrow', 'An enemy’s move'),
        effects: [status('burrowed', 1, 'self')],
      },
      { id: 'undermine', name: msg('Undermine', 'An enemy’s move'), effects: [damage(4)] },
      { id: 'rake', name: msg('Rake', 'An enemy’s move'), effects: [damage(3)] },
      { id: 'upheave', name: msg('Upheave', 'An enemy’s move'), effects: [damage(5)] },
    ],
  },
  {
    id: 'toad',
    name: msg('Malachite Toad'),
    shortName: msg('Toad', 'Short for Malachite Toad'),
    advice: msg(
      'While it lives, you get Poison each time you clear green gems, so get your Spark mana from yellow ones.',
    ),
    health: 20,
    traits: [
      trait('tainted-green', msg('Tainted Green'), {
        on: 'collect',
        if: { is: 'green' },
        effects: [status('poison', 2)],
      }),
    ],
    moves: [
      { id: 'tongue', name: msg('Tongue', 'An enemy’s move'), effects: [damage(2)] },
      { id: 'belly-flop', name: msg('Belly Flop'), effects: [damage(3)] },
    ],
  },
  {
    id: 'moth',
    name: msg('Dust Moth'),
    shortName: msg('Moth', 'Short for Dust Moth'),
    advice: msg(
      'Set off your Flame Gems and Star Gems before its Dust turns them into plain gems.',
    ),
    health: 18,
    traits: [weakTo('fire')],
    moves: [
      {
        id: 'flutter',
        name: msg('Flutter', 'An enemy’s move'),
        effects: [damage(1, 'physical', { times: 2 })],
      },
      { id: 'dust', name: msg('Dust', 'An enemy’s move'), effects: [{ type: 'dull' }, damage(2)] },
      { id: 'buffet', name: msg('Buffet', 'An enemy’s move'), effects: [damage(3)] },
    ],
  },
  {
    id: 'bat',
    name: msg('Echo Bat'),
    shortName: msg('Bat', 'Short for Echo Bat'),
    advice: msg('It hits hard, but you stun it whenever falling gems make a new match.'),
    health: 20,
    traits: [
      trait('keen-ears', msg('Keen Ears'), {
        on: 'clear',
        if: { atLeast: 2 },
        effects: [status('stun', 1, 'self')],
      }),
    ],
    moves: [
      { id: 'swoop', name: msg('Swoop', 'An enemy’s move'), effects: [damage(4)] },
      { id: 'shriek', name: msg('Shriek', 'An enemy’s move'), effects: [damage(6)] },
    ],
  },
];

export const ENEMIES: readonly EnemyKind[] = [...FIGHTERS, ...MEDDLERS];
