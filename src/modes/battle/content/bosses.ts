import { msg } from '../../../engine/message';
import type { Combo, EnemyKind } from '../rules/definitions';
import { block, damage, fuse, heal, lock, plus, scale, status, steal, step } from './effects';
import { breaksAt, trait, weakTo } from './traits';

export const BOSSES: readonly EnemyKind[] = [
  {
    id: 'colossus',
    name: msg('Geode Colossus'),
    shortName: msg('Colossus', 'Short for Geode Colossus'),
    advice: msg('It hardens again and again. A combo cracks it, and a Flame lays it open.'),
    health: 80,
    traits: [
      trait('fault-lines', msg('Fault Lines'), {
        on: 'setOff',
        if: { is: 'flame' },
        effects: [status('exposed', 2, 'self')],
      }),
    ],
    moves: [
      { id: 'harden', name: msg('Harden'), effects: [status('armour', 1, 'self')] },
      { id: 'stomp', name: msg('Stomp'), effects: [damage(5)] },
      { id: 'rockfall', name: msg('Rockfall'), effects: [damage(3, 'physical', { times: 2 })] },
      { id: 'heave', name: msg('Heave'), effects: [] },
      { id: 'crush', name: msg('Crush'), effects: [damage(13)] },
    ],
  },
  {
    id: 'matriarch',
    name: msg('Amber Matriarch'),
    shortName: msg('Matriarch', 'Short for Amber Matriarch'),
    advice: msg('Orange gems feed her, and her resin gums up the board.'),
    health: 74,
    traits: [
      trait('amber-hunger', msg('Amber Hunger'), {
        on: 'collect',
        if: { is: 'orange' },
        effects: [heal(plus(0, 'amount', 200))],
      }),
    ],
    moves: [
      { id: 'resin', name: msg('Resin'), effects: [lock(1, 3), damage(2)] },
      { id: 'barb', name: msg('Barb'), effects: [damage(3, 'poison'), status('poison', 2)] },
      {
        id: 'royal-jelly',
        name: msg('Royal Jelly'),
        effects: [status('strength', 1, 'self'), block(4)],
      },
      { id: 'swarm', name: msg('Swarm'), effects: [damage(2, 'physical', { times: 3 })] },
    ],
  },
  {
    id: 'wyrm',
    name: msg('Magma Wyrm'),
    shortName: msg('Wyrm', 'Short for Magma Wyrm'),
    advice: msg('Put out its fuses, and have block or a stun ready for the Eruption.'),
    health: 114,
    traits: [weakTo('ice')],
    moves: [
      { id: 'spit-embers', name: msg('Spit Embers'), effects: [damage(4, 'fire'), fuse(8, 2)] },
      { id: 'claw', name: msg('Claw'), effects: [damage(9)] },
      { id: 'bask', name: msg('Bask'), effects: [block(6)] },
      { id: 'smoulder', name: msg('Smoulder'), effects: [fuse(10, 2)] },
      { id: 'tail-lash', name: msg('Tail Lash'), effects: [damage(5, 'physical', { times: 2 })] },
      { id: 'eruption', name: msg('Eruption'), effects: [damage(15, 'fire')] },
    ],
    drawsMoves: true,
  },
  {
    id: 'queen',
    name: msg('Glacier Queen'),
    shortName: msg('Queen', 'Short for Glacier Queen'),
    advice: msg('She shuts the board down, and her Whiteout ends every combo you have open.'),
    health: 106,
    traits: [],
    moves: [
      { id: 'ice-wall', name: msg('Ice Wall'), effects: [lock(2, 3)] },
      { id: 'icicles', name: msg('Icicles'), effects: [damage(3, 'ice', { times: 3 })] },
      {
        id: 'cold-stare',
        name: msg('Cold Stare'),
        effects: [damage(3, 'ice'), status('chill', 1)],
      },
      { id: 'hail', name: msg('Hail'), effects: [damage(9, 'ice')] },
      { id: 'avalanche', name: msg('Avalanche'), effects: [damage(14, 'ice')] },
      { id: 'whiteout', name: msg('Whiteout'), effects: [damage(4, 'ice'), { type: 'dispel' }] },
    ],
    drawsMoves: true,
  },
  {
    id: 'lich',
    name: msg('Prism Lich'),
    shortName: msg('Lich', 'Short for Prism Lich'),
    advice: msg('It builds a combo of its own. A stun on any step makes it miss.'),
    health: 130,
    traits: [weakTo('fire')],
    moves: [
      { id: 'soul-mark', name: msg('Soul Mark'), effects: [damage(5, 'arcane')] },
      {
        id: 'refract',
        name: msg('Refract'),
        effects: [damage(5, 'arcane'), steal(2)],
        follows: true,
      },
      { id: 'death-ray', name: msg('Death Ray'), effects: [damage(7, 'arcane')], follows: true },
      { id: 'gather-light', name: msg('Gather Light'), effects: [block(8)] },
      { id: 'brood', name: msg('Brood'), effects: [status('weak', 1)] },
      { id: 'soul-rend', name: msg('Soul Rend'), effects: [damage(13, 'arcane')] },
      { id: 'shardstorm', name: msg('Shardstorm'), effects: [damage(4, 'arcane', { times: 3 })] },
    ],
    drawsMoves: true,
  },
  {
    id: 'king',
    name: msg('Hollow King'),
    shortName: msg('King', 'Short for Hollow King'),
    advice: msg('He takes all that you hoard. Save your best blow for his Decree, and break it.'),
    health: 126,
    traits: [trait('vainglorious', msg('Vainglorious'), breaksAt(120))],
    moves: [
      { id: 'sceptre', name: msg('Sceptre'), effects: [damage(6)] },
      {
        id: 'tithe',
        name: msg('Tithe'),
        effects: [{ type: 'drain' }, { type: 'dull' }, damage(4, 'arcane')],
      },
      { id: 'proclaim', name: msg('Proclaim'), effects: [], chanted: true },
      {
        id: 'summon-court',
        name: msg('Summon Court'),
        effects: [damage(4, 'arcane')],
        chanted: true,
      },
      { id: 'decree', name: msg('Decree'), effects: [damage(22, 'arcane')], chanted: true },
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
