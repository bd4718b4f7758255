import { msg } from '../../../engine/message';
import type { Act } from '../rules/definitions';

const FIRST_FIGHTS = ['cave-mouth', 'quarry'];

export const ACTS: readonly Act[] = [
  {
    id: 'crystal-caves',
    name: msg('The Crystal Caves'),
    floors: [
      { rooms: ['fight'], health: 150, power: 80, encounters: FIRST_FIGHTS },
      { rooms: ['fight', 'elite', 'event'], health: 165, power: 75 },
      { rooms: ['fight', 'elite'], health: 160, power: 65, encounters: 'heralds' },
      { rooms: ['camp', 'camp', 'shop'], health: 160, power: 65 },
      { rooms: ['boss'], health: 150, power: 108 },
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
      { rooms: ['fight', 'elite', 'event'], health: 290, power: 75 },
      { rooms: ['fight', 'event', 'shop'], health: 290, power: 66 },
      { rooms: ['fight', 'elite'], health: 290, power: 66, encounters: 'heralds' },
      { rooms: ['camp', 'camp', 'shop'], health: 290, power: 66 },
      { rooms: ['boss'], health: 225, power: 108 },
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
      { rooms: ['fight', 'elite', 'event'], health: 580, power: 78 },
      { rooms: ['fight', 'event', 'shop'], health: 580, power: 72 },
      { rooms: ['fight', 'elite'], health: 580, power: 72, encounters: 'heralds' },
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
