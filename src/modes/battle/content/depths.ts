import { msg } from '../../../engine/message';
import type { Depth } from '../rules/definitions';
import { always, fuse, lock, raise, status, when } from './effects';

export const DEPTHS: readonly Depth[] = [
  {
    id: 'plated-champions',
    name: msg('Plated Champions'),
    bearer: 'champion',
    triggers: [when('fightStart', status('armour', 1, 'self'))],
  },
  {
    id: 'vengeance',
    name: msg('Vengeance'),
    bearer: 'enemies',
    triggers: [when('enemyFall', status('strength', 3, 'self'))],
  },
  {
    id: 'firedamp',
    name: msg('Firedamp'),
    bearer: 'enemies',
    triggers: [{ on: 'turnEnd', counter: { every: 3 }, effects: [fuse(8, 2)] }],
  },
  {
    id: 'cold-camps',
    name: msg('Cold Camps'),
    bearer: 'hero',
    triggers: [always(raise('restPercent', -50))],
  },
  {
    id: 'creeping-frost',
    name: msg('Creeping Frost'),
    bearer: 'champion',
    triggers: [{ on: 'turnEnd', counter: { every: 3 }, effects: [lock(1, 2)] }],
  },
  {
    id: 'dry-start',
    name: msg('Dry Start'),
    bearer: 'hero',
    triggers: [always(raise('startMana', -3))],
  },
  {
    id: 'short-tempers',
    name: msg('Short Tempers'),
    bearer: 'hero',
    triggers: [always(raise('rageTurn', -8))],
  },
  {
    id: 'lean-pickings',
    name: msg('Lean Pickings'),
    bearer: 'hero',
    triggers: [always(raise('pricePercent', 40), raise('rewardsOffered', -1))],
  },
  {
    id: 'thin-air',
    name: msg('Thin Air'),
    bearer: 'hero',
    triggers: [always(raise('poolSize', -1), raise('mostSurges', -1))],
  },
  {
    id: 'second-wind',
    name: msg('Second Wind'),
    bearer: 'boss',
    triggers: [
      {
        on: 'hurt',
        if: { measure: 'healthPercent', atMost: 40 },
        counter: { perFight: 1 },
        effects: [status('armour', 1, 'self'), status('strength', 8, 'self')],
      },
    ],
  },
];
