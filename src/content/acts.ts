import type { Act } from '../rules/combat/definitions';

const FIRST_FIGHTS = ['cave-mouth', 'quarry'];

export const ACTS: readonly Act[] = [
  {
    id: 'crystal-caves',
    name: 'The Crystal Caves',
    floors: [
      { rooms: ['fight'], health: 140, power: 80, encounters: FIRST_FIGHTS },
      { rooms: ['fight', 'fight', 'event'], health: 150, power: 80 },
      { rooms: ['fight', 'elite', 'event'], health: 160, power: 85 },
      { rooms: ['camp', 'shop', 'fight'], health: 170, power: 90 },
      { rooms: ['boss'], health: 130, power: 100 },
    ],
    encounters: {
      fight: ['molehill', 'onyx-gate', 'steam-vent', 'cold-spring', 'roost', 'fen'],
      elite: ['frozen-quarry', 'black-vault', 'cave-in'],
      boss: ['geode-heart', 'amber-hive'],
    },
  },
  {
    id: 'frostfire-rift',
    name: 'The Frostfire Rift',
    floors: [
      { rooms: ['fight', 'fight', 'event'], health: 230, power: 100 },
      { rooms: ['fight', 'elite', 'shop'], health: 240, power: 100 },
      { rooms: ['fight', 'elite', 'event'], health: 250, power: 105 },
      { rooms: ['camp', 'camp', 'shop'], health: 260, power: 110 },
      { rooms: ['boss'], health: 160, power: 100 },
    ],
    encounters: {
      fight: ['steam-vent', 'tide-pool', 'jade-shrine', 'candle-hall', 'kennel', 'black-lake'],
      elite: ['geode-rite', 'cinder-nest', 'drowned-gate'],
      boss: ['magma-core', 'glacier-throne'],
    },
  },
  {
    id: 'hollow-court',
    name: 'The Hollow Court',
    floors: [
      { rooms: ['fight', 'fight', 'event'], health: 340, power: 125 },
      { rooms: ['fight', 'elite', 'shop'], health: 350, power: 125 },
      { rooms: ['fight', 'elite', 'event'], health: 370, power: 130 },
      { rooms: ['camp', 'camp', 'shop'], health: 380, power: 130 },
      { rooms: ['boss'], health: 230, power: 110 },
    ],
    encounters: {
      fight: ['gallery', 'belfry', 'gas-pocket', 'last-post', 'deep-warren'],
      elite: ['wild-hunt', 'inner-court', 'blight'],
      boss: ['prism-crypt', 'empty-hall'],
    },
  },
];
