import type { Content } from '../rules/combat/definitions';
import { BOSS_COMBOS, BOSSES } from './bosses';
import { ENCOUNTERS, STAGES } from './encounters';
import { ENEMIES } from './enemies';
import { MAGE, MAGE_ABILITIES, MAGE_COMBOS } from './mage';
import { RELICS } from './relics';
import { ROGUE, ROGUE_ABILITIES, ROGUE_COMBOS } from './rogue';
import { STATUSES } from './statuses';
import { WARRIOR, WARRIOR_ABILITIES, WARRIOR_COMBOS } from './warrior';

/** Saves hold these ids. Numbers may change from release to release, but an id stays for good. */
export const CONTENT: Content = {
  classes: [MAGE, WARRIOR, ROGUE],
  abilities: [...MAGE_ABILITIES, ...WARRIOR_ABILITIES, ...ROGUE_ABILITIES],
  combos: [...MAGE_COMBOS, ...WARRIOR_COMBOS, ...ROGUE_COMBOS, ...BOSS_COMBOS],
  statuses: STATUSES,
  relics: RELICS,
  enemies: [...ENEMIES, ...BOSSES],
  encounters: ENCOUNTERS,
  stages: STAGES,
  handSize: 5,
  poolSize: 12,
  rageTurn: 12,
};
