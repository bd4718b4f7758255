/** Small enemies that show a boss's tricks, where no other does. */
import { msg } from '../../../engine/message';
import type { Combo, EnemyKind } from '../rules/definitions';
import { damage, lock, scale, status, steal, step } from './effects';
import { AMBER_HUNGER, CHANTER, weakTo } from './traits';

export const HERALDS: readonly EnemyKind[] = [
  {
    id: 'drone',
    name: msg('Amber Drone'),
    shortName: msg('Drone', 'Short for Amber Drone'),
    advice: msg('Clearing orange gems heals it, so get your Ember mana from red ones.'),
    health: 30,
    traits: [AMBER_HUNGER],
    moves: [
      { id: 'gum-up', name: msg('Gum Up'), effects: [lock(1, 2), damage(2)] },
      {
        id: 'prick',
        name: msg('Prick', 'An enemy’s move'),
        effects: [damage(3, 'poison'), status('poison', 2)],
      },
      { id: 'dive', name: msg('Dive', 'An enemy’s move'), effects: [damage(5)] },
    ],
  },
  {
    id: 'owl',
    name: msg('Snow Owl'),
    shortName: msg('Owl', 'Short for Snow Owl'),
    advice: msg('Its Flurry cancels every combo you have begun, so finish yours first.'),
    health: 22,
    traits: [weakTo('fire')],
    moves: [
      { id: 'ice-over', name: msg('Ice Over'), effects: [lock(1, 3), damage(2, 'ice')] },
      { id: 'talons', name: msg('Talons', 'An enemy’s move'), effects: [damage(4)] },
      {
        id: 'flurry',
        name: msg('Flurry', 'An enemy’s move'),
        effects: [damage(2, 'ice'), { type: 'dispel' }],
      },
    ],
  },
  {
    id: 'acolyte',
    name: msg('Prism Acolyte'),
    shortName: msg('Acolyte', 'Short for Prism Acolyte'),
    advice: msg('It has a combo of its own, which you can spoil by stunning it.'),
    health: 20,
    traits: [weakTo('fire')],
    moves: [
      {
        id: 'glimmer',
        name: msg('Glimmer', 'An enemy’s move'),
        effects: [damage(2, 'arcane'), steal(2)],
      },
      { id: 'pale-ray', name: msg('Pale Ray'), effects: [damage(3, 'arcane')] },
    ],
  },
  {
    id: 'courtier',
    name: msg('Hollow Courtier'),
    shortName: msg('Courtier', 'Short for Hollow Courtier'),
    advice: msg(
      'It takes your Surges and Overcharge and spoils your special gems, but a hard hit while it chants cancels its Edict.',
    ),
    health: 22,
    traits: [CHANTER],
    moves: [
      {
        id: 'levy',
        name: msg('Levy', 'An enemy’s move'),
        effects: [{ type: 'drain' }, { type: 'dull' }, damage(2, 'arcane')],
      },
      { id: 'recite', name: msg('Recite', 'An enemy’s move'), effects: [], chanted: true },
      {
        id: 'edict',
        name: msg('Edict', 'An enemy’s move'),
        effects: [damage(10, 'arcane')],
        chanted: true,
      },
    ],
  },
];

export const HERALD_COMBOS: readonly Combo[] = [
  {
    id: 'lesser-ruin',
    name: msg('Lesser Ruin'),
    classes: ['acolyte'],
    window: 2,
    steps: [step('glimmer'), step('pale-ray', 'same')],
    bonuses: [scale(200)],
  },
];
