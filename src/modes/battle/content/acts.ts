import { msg } from '../../../engine/message';
import type { Act } from '../rules/definitions';

const FIRST_FIGHTS = ['cave-mouth', 'quarry'];

export const ACTS: readonly Act[] = [
  {
    id: 'crystal-caves',
    name: msg('The Crystal Caves'),
    floors: [
      { rooms: ['fight'], health: 150, power: 80, encounters: FIRST_FIGHTS },
      { rooms: ['fight', 'elite', 'event'], health: 180, power: 88 },
      { rooms: ['fight', 'elite'], health: 205, power: 105, encounters: 'heralds' },
      { rooms: ['camp', 'camp', 'shop'], health: 205, power: 105 },
      { rooms: ['boss'], health: 160, power: 78 },
    ],
    encounters: {
      fight: ['molehill', 'steam-vent', 'cold-spring', 'roost', 'fen'],
      elite: ['frozen-quarry', 'cave-in'],
      boss: ['geode-heart', 'amber-hive'],
    },
  },
  {
    id: 'frostfire-rift',
    name: msg('The Frostfire Rift'),
    floors: [
      { rooms: ['fight', 'elite', 'event'], health: 380, power: 125 },
      { rooms: ['fight', 'event', 'shop'], health: 380, power: 125 },
      { rooms: ['fight', 'elite'], health: 440, power: 142, encounters: 'heralds' },
      { rooms: ['camp', 'camp', 'shop'], health: 440, power: 142 },
      { rooms: ['boss'], health: 310, power: 92 },
    ],
    encounters: {
      fight: ['steam-vent', 'tide-pool', 'jade-shrine', 'kennel', 'black-lake'],
      elite: ['geode-rite', 'drowned-gate'],
      boss: ['magma-core', 'glacier-throne'],
    },
  },
  {
    id: 'hollow-court',
    name: msg('The Hollow Court'),
    floors: [
      { rooms: ['fight', 'elite', 'event'], health: 780, power: 145 },
      { rooms: ['fight', 'event', 'shop'], health: 780, power: 145 },
      { rooms: ['fight', 'elite'], health: 900, power: 165, encounters: 'heralds' },
      { rooms: ['camp', 'camp', 'shop'], health: 900, power: 165 },
      { rooms: ['boss'], health: 780, power: 138 },
    ],
    encounters: {
      fight: ['gallery', 'belfry', 'gas-pocket', 'last-post', 'deep-warren'],
      elite: ['wild-hunt', 'inner-court', 'blight'],
      boss: ['prism-crypt', 'empty-hall'],
    },
  },
];
