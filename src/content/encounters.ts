import type { Encounter, Stage } from '../rules/combat/definitions';

export const ENCOUNTERS: readonly Encounter[] = [
  { id: 'cave-mouth', name: 'The Cave Mouth', rank: 'normal', enemies: ['beetle'] },
  { id: 'quarry', name: 'The Quarry', rank: 'normal', enemies: ['brute'] },
  { id: 'onyx-gate', name: 'The Onyx Gate', rank: 'normal', enemies: ['sentinel'] },
  { id: 'steam-vent', name: 'Steam Vent', rank: 'normal', enemies: ['imp', 'wisp'] },
  { id: 'tide-pool', name: 'Tide Pool', rank: 'normal', enemies: ['urchin', 'leech'] },
  { id: 'jade-shrine', name: 'Jade Shrine', rank: 'normal', enemies: ['guard', 'mender'] },
  { id: 'candle-hall', name: 'Candle Hall', rank: 'normal', enemies: ['cultist', 'imp'] },
  { id: 'cold-spring', name: 'Cold Spring', rank: 'normal', enemies: ['leech', 'wisp'] },
  { id: 'frozen-quarry', name: 'Frozen Quarry', rank: 'elite', enemies: ['brute', 'wisp'] },
  { id: 'black-vault', name: 'The Black Vault', rank: 'elite', enemies: ['sentinel', 'leech'] },
  {
    id: 'geode-rite',
    name: 'The Geode Rite',
    rank: 'elite',
    enemies: ['guard', 'cultist'],
  },
  { id: 'cinder-nest', name: 'Cinder Nest', rank: 'elite', enemies: ['imp', 'urchin', 'leech'] },
  { id: 'magma-core', name: 'The Magma Core', rank: 'boss', enemies: ['wyrm'] },
  { id: 'glacier-throne', name: 'The Glacier Throne', rank: 'boss', enemies: ['queen'] },
  { id: 'prism-crypt', name: 'The Prism Crypt', rank: 'boss', enemies: ['lich'] },
];

const SHALLOW = ['quarry', 'onyx-gate', 'steam-vent', 'cold-spring'];
const DEEP = ['steam-vent', 'tide-pool', 'jade-shrine', 'candle-hall', 'cold-spring'];
const ELITE = ['frozen-quarry', 'black-vault'];
const DEEP_ELITE = [...ELITE, 'geode-rite', 'cinder-nest'];

export const STAGES: readonly Stage[] = [
  { encounters: ['cave-mouth'], health: 140, power: 100, rest: 75 },
  { encounters: SHALLOW, health: 180, power: 100, rest: 75 },
  { encounters: [...SHALLOW, ...DEEP.slice(1, 3), ...ELITE], health: 170, power: 90, rest: 75 },
  { encounters: DEEP, health: 210, power: 100, rest: 75 },
  { encounters: [...DEEP, ...DEEP_ELITE], health: 200, power: 100, rest: 75 },
  { encounters: [...DEEP, ...DEEP_ELITE], health: 220, power: 100, rest: 100 },
  { encounters: ['magma-core', 'glacier-throne', 'prism-crypt'], health: 100, power: 100, rest: 0 },
];
