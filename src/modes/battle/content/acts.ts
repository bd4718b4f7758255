import { msg } from '../../../engine/message';
import type { Act } from '../rules/definitions';

const FIRST_FIGHTS = ['cave-mouth', 'quarry'];

export const ACTS: readonly Act[] = [
  {
    id: 'crystal-caves',
    name: msg('The Crystal Caves'),
    floors: [
      { rooms: ['fight'], health: 150, power: 80, encounters: FIRST_FIGHTS },
      { rooms: ['fight', 'fight', 'event'], health: 165, power: 75 },
      { rooms: ['fight', 'elite', 'event'], health: 160, power: 65 },
      { rooms: ['camp', 'camp', 'shop'], health: 160, power: 65 },
      { rooms: ['boss'], health: 150, power: 108 },
    ],
    encounters: {
      fight: ['molehill', 'onyx-gate', 'steam-vent', 'cold-spring', 'roost', 'fen'],
      elite: ['frozen-quarry', 'black-vault', 'cave-in'],
      boss: ['geode-heart', 'amber-hive'],
    },
  },
  {
    id: 'frostfire-rift',
    name: msg('The Frostfire Rift'),
    floors: [
      { rooms: ['fight', 'fight', 'event'], health: 290, power: 75 },
      { rooms: ['fight', 'elite', 'shop'], health: 290, power: 66 },
      { rooms: ['fight', 'elite', 'event'], health: 290, power: 66 },
      { rooms: ['camp', 'camp', 'shop'], health: 290, power: 66 },
      { rooms: ['boss'], health: 225, power: 108 },
    ],
    encounters: {
      fight: ['steam-vent', 'tide-pool', 'jade-shrine', 'candle-hall', 'kennel', 'black-lake'],
      elite: ['geode-rite', 'cinder-nest', 'drowned-gate'],
      boss: ['magma-core', 'glacier-throne'],
    },
  },
  {
    id: 'hollow-court',
    name: msg('The Hollow Court'),
    floors: [
      { rooms: ['fight', 'fight', 'event'], health: 580, power: 78 },
      { rooms: ['fight', 'elite', 'shop'], health: 580, power: 72 },
      { rooms: ['fight', 'elite', 'event'], health: 580, power: 72 },
      { rooms: ['camp', 'camp', 'shop'], health: 580, power: 72 },
      { rooms: ['boss'], health: 450, power: 170 },
    ],
    encounters: {
      fight: ['gallery', 'belfry', 'gas-pocket', 'last-post', 'deep-warren'],
      elite: ['wild-hunt', 'inner-court', 'blight'],
      boss: ['prism-crypt', 'empty-hall'],
    },
  },
];
