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
    enemies: ['guard', 'cultist', 'mender'],
  },
  { id: 'cinder-nest', name: 'Cinder Nest', rank: 'elite', enemies: ['imp', 'urchin', 'imp'] },
  { id: 'magma-core', name: 'The Magma Core', rank: 'boss', enemies: ['wyrm'] },
  { id: 'glacier-throne', name: 'The Glacier Throne', rank: 'boss', enemies: ['queen'] },
  { id: 'prism-crypt', name: 'The Prism Crypt', rank: 'boss', enemies: ['lich'] },
];

const SHALLOW = ['quarry', 'onyx-gate', 'steam-vent', 'cold-spring'];
const DEEP = ['steam-vent', 'cold-spring', 'tide-pool', 'jade-shrine', 'candle-hall'];
const FIRST_ELITES = ['frozen-quarry', 'black-vault'];

/** The elite of the third fight is a dare. Those of the sixth keep the boss's door. */
export const STAGES: readonly Stage[] = [
  { encounters: ['cave-mouth'], health: 150, power: 100, rest: 75 },
  { encounters: SHALLOW, health: 195, power: 95, rest: 75 },
  { encounters: [...SHALLOW, ...FIRST_ELITES], health: 180, power: 85, rest: 75 },
  { encounters: DEEP, health: 235, power: 95, rest: 75 },
  { encounters: DEEP, health: 255, power: 95, rest: 75 },
  { encounters: [...FIRST_ELITES, 'geode-rite', 'cinder-nest'], health: 210, power: 85, rest: 100 },
  { encounters: ['magma-core', 'glacier-throne', 'prism-crypt'], health: 108, power: 100, rest: 0 },
];
