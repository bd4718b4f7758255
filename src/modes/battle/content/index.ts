import { USUAL_LAWS } from '../../../engine/laws';
import type { Content } from '../rules/definitions';
import { ACTS } from './acts';
import { BOSS_COMBOS, BOSSES } from './bosses';
import { DEPTHS } from './depths';
import { ECONOMY } from './economy';
import { ENCOUNTERS } from './encounters';
import { ENEMIES } from './enemies';
import { EVENTS } from './events';
import { FEATS } from './feats';
import { HERALD_COMBOS, HERALDS } from './heralds';
import { MAGE, MAGE_ABILITIES, MAGE_COMBOS } from './mage';
import { RELICS } from './relics';
import { ROGUE, ROGUE_ABILITIES, ROGUE_COMBOS } from './rogue';
import { STATUSES } from './statuses';
import { WARRIOR, WARRIOR_ABILITIES, WARRIOR_COMBOS } from './warrior';

/** Saves hold these ids. Numbers may change from release to release, but an id stays for good. */
export const CONTENT: Content = {
  classes: [MAGE, WARRIOR, ROGUE],
  abilities: [...MAGE_ABILITIES, ...WARRIOR_ABILITIES, ...ROGUE_ABILITIES],
  feats: FEATS,
  combos: [...MAGE_COMBOS, ...WARRIOR_COMBOS, ...ROGUE_COMBOS, ...HERALD_COMBOS, ...BOSS_COMBOS],
  statuses: STATUSES,
  relics: RELICS,
  enemies: [...ENEMIES, ...HERALDS, ...BOSSES],
  encounters: ENCOUNTERS,
  events: EVENTS,
  acts: ACTS,
  depths: DEPTHS,
  economy: ECONOMY,
  stats: {
    poolSize: 10,
    startMana: 0,
    keptBlock: 0,
    mostSurges: 2,
    surgeDiscount: 6,
    overchargePercent: 4,
    keptOvercharge: 0,
    extraWindow: 0,
    finisherSpread: 0,
    rageTurn: 12,
    restPercent: 100,
    pricePercent: 100,
    rewardsOffered: 3,
    stunned: 0,
    flameReach: USUAL_LAWS.flameReach,
    starRun: USUAL_LAWS.starRun,
    firstReward: USUAL_LAWS.firstReward,
    pairsFuse: 0,
  },
  handSize: 5,
};
