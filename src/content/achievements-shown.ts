import { levelOf } from '../rules/score';
import { ACHIEVEMENTS, type AchievementId } from './achievements';

export type Emblem =
  | 'gem'
  | 'heap'
  | 'compass'
  | 'chain'
  | 'crown'
  | 'flame'
  | 'star'
  | 'cube'
  | 'rainbow'
  | 'burst'
  | 'steps'
  | 'lotus'
  | 'hourglass'
  | 'sun'
  | 'sword'
  | 'bolt'
  | 'shield';

export type Metal = 'bronze' | 'silver' | 'gold';

type Wording = (goal: string, value: number) => string;

const reachLevel: Wording = (_, score) => `Reach level ${levelOf(score)} in Classic.`;
const makeChain: Wording = (goal) => `Make a chain of ${goal}.`;

const SHOWN: Readonly<Record<AchievementId, readonly [string, Metal, Emblem, Wording]>> = {
  firstGame: ['First Facet', 'bronze', 'gem', () => 'Finish a game.'],
  regular: ['Well Polished', 'silver', 'gem', (goal) => `Finish ${goal} games.`],
  grandTour: [
    'Grand Tour',
    'gold',
    'compass',
    (goal) => `Finish a game in ${goal} different modes.`,
  ],
  collector: ['Collector', 'bronze', 'heap', (goal) => `Collect ${goal} gems.`],
  hoard: ['Dragon’s Hoard', 'gold', 'heap', (goal) => `Collect ${goal} gems.`],
  chainReaction: ['Chain Reaction', 'bronze', 'chain', makeChain],
  comboMaster: ['Combo Master', 'gold', 'crown', makeChain],
  unbelievable: ['Unbelievable', 'gold', 'chain', makeChain],
  jackpot: ['Jackpot', 'silver', 'heap', (goal) => `Score ${goal} points with one move.`],
  firekeeper: ['Firekeeper', 'bronze', 'flame', (goal) => `Make ${goal} Flame Gems.`],
  stargazer: ['Stargazer', 'silver', 'star', (goal) => `Make ${goal} Star Gems.`],
  fourthDimension: ['Fourth Dimension', 'silver', 'cube', (goal) => `Make ${goal} Hypercubes.`],
  fullSet: ['Full Set', 'gold', 'rainbow', (goal) => `Make all ${goal} special and reward tiles.`],
  fireworks: ['Fireworks', 'silver', 'burst', (goal) => `Set off ${goal} specials with one move.`],
  cleanSweep: ['Clean Sweep', 'gold', 'burst', () => 'Clear the whole board at once.'],
  classicFive: ['Journeyman', 'bronze', 'steps', reachLevel],
  classicFifteen: ['Master Cutter', 'gold', 'steps', reachLevel],
  zenMoves: ['Deep Breath', 'bronze', 'lotus', (goal) => `Make ${goal} moves in one game of Zen.`],
  zenScore: [
    'Still Water',
    'gold',
    'lotus',
    (goal) => `Score ${goal} in Zen. Retried moves do not count.`,
  ],
  timedScore: ['Quick Hands', 'gold', 'hourglass', (goal) => `Score ${goal} in Timed.`],
  timedSeconds: [
    'Borrowed Time',
    'silver',
    'hourglass',
    (goal) => `Win ${goal} extra seconds in Timed, in all.`,
  ],
  dailyFirst: ['New Dawn', 'bronze', 'sun', () => 'Finish a Daily.'],
  dailyWeek: ['Full Week', 'gold', 'sun', (goal) => `Finish the Daily ${goal} days in a row.`],
  dailyScore: [
    'Red-Letter Day',
    'silver',
    'sun',
    (goal) => `Score ${goal} in a Daily at the first attempt.`,
  ],
  firstFight: ['First Blood', 'bronze', 'sword', () => 'Win a fight in Battle.'],
  firstCombo: ['In Sequence', 'bronze', 'bolt', () => 'Finish an ability combo.'],
  manyCombos: ['Second Nature', 'silver', 'bolt', (goal) => `Finish ${goal} ability combos.`],
  repertoire: ['Repertoire', 'gold', 'bolt', (goal) => `Finish ${goal} different ability combos.`],
  champion: ['Champion', 'silver', 'shield', () => 'Win a Battle run.'],
  everyClass: [
    'Triple Crown',
    'gold',
    'shield',
    (goal) => `Win a run with ${goal} different classes.`,
  ],
};

export type Achievement = (typeof ACHIEVEMENTS)[number] & {
  readonly name: string;
  readonly task: string;
  readonly metal: Metal;
  readonly emblem: Emblem;
};

/** Each task is worded from its goal, so the two cannot disagree. */
export const SHOWN_ACHIEVEMENTS: readonly Achievement[] = ACHIEVEMENTS.map((achievement) => {
  const { id, goal } = achievement;
  const [name, metal, emblem, word] = SHOWN[id];
  return { ...achievement, name, metal, emblem, task: word(goal.toLocaleString('en'), goal) };
});
