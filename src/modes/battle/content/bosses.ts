import { msg } from '../../../engine/message';
import type { Combo, EnemyKind } from '../rules/definitions';
import { block, damage, fuse, lock, scale, status, steal, step } from './effects';
import { AMBER_HUNGER, breaksAt, trait, weakTo } from './traits';

export const BOSSES: readonly EnemyKind[] = [
  {
    id: 'colossus',
    name: msg('Geode Colossus'),
    shortName: msg('Colossus', 'Short for Geode Colossus'),
    advice: msg(
      'Finish a combo to break its Armour, and set off Flame Gems to make it take more damage.',
    ),
    health: 80,
    traits: [
      trait('fault-lines', msg('Fault Lines'), {
        on: 'setOff',
        if: { is: 'flame' },
        effects: [status('exposed', 2, 'self')],
      }),
    ],
    moves: [
      {
        id: 'harden',
        name: msg('Harden', 'An enemy’s move'),
        effects: [status('armour', 1, 'self')],
      },
      { id: 'stomp', name: msg('Stomp', 'An enemy’s move'), effects: [damage(5)] },
      {
        id: 'rockfall',
        name: msg('Rockfall', 'An enemy’s move'),
        effects: [damage(3, 'physical', { times: 2 })],
      },
      { id: 'heave', name: msg('Heave', 'An enemy’s move'), effects: [] },
      { id: 'crush', name: msg('Crush', 'An enemy’s move'), effects: [damage(13)] },
    ],
  },
  {
    id: 'matriarch',
    name: msg('Amber Matriarch'),
    shortName: msg('Matriarch', 'Short for Amber Matriarch'),
    advice: msg('Clearing orange gems heals it, and its Resin stops you swapping in a column.'),
    health: 70,
    traits: [AMBER_HUNGER],
    moves: [
      { id: 'resin', name: msg('Resin', 'An enemy’s move'), effects: [lock(1, 3), damage(2)] },
      {
        id: 'barb',
        name: msg('Barb', 'An enemy’s move'),
        effects: [damage(3, 'poison'), status('poison', 2)],
      },
      {
        id: 'royal-jelly',
        name: msg('Royal Jelly'),
        effects: [status('strength', 1, 'self'), block(4)],
      },
      {
        id: 'swarm',
        name: msg('Swarm', 'An enemy’s move'),
        effects: [damage(2, 'physical', { times: 3 })],
      },
    ],
  },
  {
    id: 'wyrm',
    name: msg('Magma Wyrm'),
    shortName: msg('Wyrm', 'Short for Magma Wyrm'),
    advice: msg(
      'Clear the gems that carry its fuses, and have block or a stun ready for its Eruption.',
    ),
    health: 114,
    traits: [weakTo('ice')],
    moves: [
      { id: 'spit-embers', name: msg('Spit Embers'), effects: [damage(4, 'fire'), fuse(8, 2)] },
      { id: 'claw', name: msg('Claw', 'An enemy’s move'), effects: [damage(9)] },
      { id: 'bask', name: msg('Bask', 'An enemy’s move'), effects: [block(6)] },
      { id: 'smoulder', name: msg('Smoulder', 'An enemy’s move'), effects: [fuse(10, 2)] },
      { id: 'tail-lash', name: msg('Tail Lash'), effects: [damage(5, 'physical', { times: 2 })] },
      { id: 'eruption', name: msg('Eruption', 'An enemy’s move'), effects: [damage(14, 'fire')] },
    ],
    drawsMoves: true,
  },
  {
    id: 'queen',
    name: msg('Glacier Queen'),
    shortName: msg('Queen', 'Short for Glacier Queen'),
    advice: msg(
      'It locks columns so that you cannot swap there, and its Whiteout cancels every combo you have begun.',
    ),
    health: 106,
    traits: [],
    moves: [
      { id: 'ice-wall', name: msg('Ice Wall'), effects: [lock(2, 3)] },
      {
        id: 'icicles',
        name: msg('Icicles', 'An enemy’s move'),
        effects: [damage(3, 'ice', { times: 3 })],
      },
      {
        id: 'cold-stare',
        name: msg('Cold Stare'),
        effects: [damage(3, 'ice'), status('chill', 1)],
      },
      { id: 'hail', name: msg('Hail', 'An enemy’s move'), effects: [damage(9, 'ice')] },
      { id: 'avalanche', name: msg('Avalanche', 'An enemy’s move'), effects: [damage(14, 'ice')] },
      {
        id: 'whiteout',
        name: msg('Whiteout', 'An enemy’s move'),
        effects: [damage(4, 'ice'), { type: 'dispel' }],
      },
    ],
    drawsMoves: true,
  },
  {
    id: 'lich',
    name: msg('Prism Lich'),
    shortName: msg('Lich', 'Short for Prism Lich'),
    advice: msg(
      'It builds a combo of its own over several turns, which you can spoil by stunning it.',
    ),
    health: 130,
    traits: [weakTo('fire')],
    moves: [
      { id: 'soul-mark', name: msg('Soul Mark'), effects: [damage(5, 'arcane')] },
      {
        id: 'refract',
        name: msg('Refract', 'An enemy’s move'),
        effects: [damage(5, 'arcane'), steal(2)],
        follows: true,
      },
      { id: 'death-ray', name: msg('Death Ray'), effects: [damage(7, 'arcane')], follows: true },
      { id: 'gather-light', name: msg('Gather Light'), effects: [block(8)] },
      { id: 'brood', name: msg('Brood', 'An enemy’s move'), effects: [status('weak', 1)] },
      { id: 'soul-rend', name: msg('Soul Rend'), effects: [damage(11, 'arcane')] },
      {
        id: 'shardstorm',
        name: msg('Shardstorm', 'An enemy’s move'),
        effects: [damage(4, 'arcane', { times: 3 })],
      },
    ],
    drawsMoves: true,
  },
  {
    id: 'king',
    name: msg('Hollow King'),
    shortName: msg('King', 'Short for Hollow King'),
    advice: msg(
      'It takes your Surges and Overcharge and spoils your special gems, but a big enough combo while it chants cancels its Decree.',
    ),
    health: 126,
    traits: [trait('vainglorious', msg('Vainglorious', 'An enemy’s trait'), breaksAt(120))],
    moves: [
      { id: 'sceptre', name: msg('Sceptre', 'An enemy’s move'), effects: [damage(6)] },
      {
        id: 'tithe',
        name: msg('Tithe', 'An enemy’s move'),
        effects: [{ type: 'drain' }, { type: 'dull' }, damage(4, 'arcane')],
      },
      { id: 'proclaim', name: msg('Proclaim', 'An enemy’s move'), effects: [], chanted: true },
      {
        id: 'summon-court',
        name: msg('Summon Court'),
        effects: [damage(4, 'arcane')],
        chanted: true,
      },
      {
        id: 'decree',
        name: msg('Decree', 'An enemy’s move'),
        effects: [damage(22, 'arcane')],
        chanted: true,
      },
    ],
  },
];

export const BOSS_COMBOS: readonly Combo[] = [
  {
    id: 'prismatic-ruin',
    name: msg('Prismatic Ruin'),
    classes: ['lich'],
    window: 3,
    steps: [step('soul-mark'), step('refract', 'same'), step('death-ray', 'same')],
    bonuses: [scale(200), status('strength', 1, 'self')],
  },
];
