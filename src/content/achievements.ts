/** The achievements: what earns each, and its words and badge. */
import { sumOf, totalsOf, type BestName, type Profile, type TotalName } from '../progress/profile';
import { longestStreak } from '../progress/streak';
import { levelOf, POINTS_PER_LEVEL } from '../rules/score';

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

type Measure = (profile: Profile) => number;

export interface Achievement {
  /** Stored: add ids, and never rename one. */
  readonly id: string;
  readonly name: string;
  readonly metal: Metal;
  readonly emblem: Emblem;
  readonly goal: number;
  readonly measure: Measure;
  readonly task: string;
}

const total =
  (name: TotalName): Measure =>
  (profile) =>
    profile.totals[name] ?? 0;
const best =
  (name: BestName): Measure =>
  (profile) =>
    profile.bests[name] ?? 0;
const sum =
  (family: string): Measure =>
  (profile) =>
    sumOf(profile, family);
const kinds =
  (family: string): Measure =>
  (profile) =>
    totalsOf(profile, family).length;
const chain: Measure = (profile) => profile.bestChain;

type Wording = (goal: string, value: number) => string;

const reachLevel: Wording = (_, score) => `Reach level ${levelOf(score)} in Classic.`;
const makeChain: Wording = (goal) => `Make a chain of ${goal}.`;

const DEFINITIONS: readonly (Omit<Achievement, 'task'> & { readonly word: Wording })[] = [
  {
    id: 'firstGame',
    name: 'First Facet',
    metal: 'bronze',
    emblem: 'gem',
    goal: 1,
    measure: sum('games'),
    word: () => 'Finish a game.',
  },
  {
    id: 'regular',
    name: 'Well Polished',
    metal: 'silver',
    emblem: 'gem',
    goal: 25,
    measure: sum('games'),
    word: (goal) => `Finish ${goal} games.`,
  },
  {
    id: 'grandTour',
    name: 'Grand Tour',
    metal: 'gold',
    emblem: 'compass',
    goal: 5,
    measure: kinds('games'),
    word: (goal) => `Finish a game in ${goal} different modes.`,
  },
  {
    id: 'collector',
    name: 'Collector',
    metal: 'bronze',
    emblem: 'heap',
    goal: 1000,
    measure: sum('gems'),
    word: (goal) => `Collect ${goal} gems.`,
  },
  {
    id: 'hoard',
    name: 'Dragon’s Hoard',
    metal: 'gold',
    emblem: 'heap',
    goal: 25_000,
    measure: sum('gems'),
    word: (goal) => `Collect ${goal} gems.`,
  },

  {
    id: 'chainReaction',
    name: 'Chain Reaction',
    metal: 'bronze',
    emblem: 'chain',
    goal: 3,
    measure: chain,
    word: makeChain,
  },
  {
    id: 'comboMaster',
    name: 'Combo Master',
    metal: 'gold',
    emblem: 'crown',
    goal: 5,
    measure: chain,
    word: makeChain,
  },
  {
    id: 'unbelievable',
    name: 'Unbelievable',
    metal: 'gold',
    emblem: 'chain',
    goal: 7,
    measure: chain,
    word: makeChain,
  },
  {
    id: 'jackpot',
    name: 'Jackpot',
    metal: 'silver',
    emblem: 'heap',
    goal: 2000,
    measure: best('movePoints'),
    word: (goal) => `Score ${goal} points with one move.`,
  },

  {
    id: 'firekeeper',
    name: 'Firekeeper',
    metal: 'bronze',
    emblem: 'flame',
    goal: 25,
    measure: total('made:flame'),
    word: (goal) => `Make ${goal} Flame Gems.`,
  },
  {
    id: 'stargazer',
    name: 'Stargazer',
    metal: 'silver',
    emblem: 'star',
    goal: 5,
    measure: total('made:star'),
    word: (goal) => `Make ${goal} Star Gems.`,
  },
  {
    id: 'fourthDimension',
    name: 'Fourth Dimension',
    metal: 'silver',
    emblem: 'cube',
    goal: 10,
    measure: total('made:hypercube'),
    word: (goal) => `Make ${goal} Hypercubes.`,
  },
  {
    id: 'fullSet',
    name: 'Full Set',
    metal: 'gold',
    emblem: 'rainbow',
    goal: 6,
    measure: kinds('made'),
    word: (goal) => `Make all ${goal} special and reward tiles.`,
  },
  {
    id: 'fireworks',
    name: 'Fireworks',
    metal: 'silver',
    emblem: 'burst',
    goal: 4,
    measure: best('blasts'),
    word: (goal) => `Set off ${goal} specials with one move.`,
  },
  {
    id: 'cleanSweep',
    name: 'Clean Sweep',
    metal: 'gold',
    emblem: 'burst',
    goal: 1,
    measure: total('boardsCleared'),
    word: () => 'Clear the whole board at once.',
  },

  {
    id: 'classicFive',
    name: 'Journeyman',
    metal: 'bronze',
    emblem: 'steps',
    goal: 4 * POINTS_PER_LEVEL,
    measure: best('score:classic'),
    word: reachLevel,
  },
  {
    id: 'classicFifteen',
    name: 'Master Cutter',
    metal: 'gold',
    emblem: 'steps',
    goal: 14 * POINTS_PER_LEVEL,
    measure: best('score:classic'),
    word: reachLevel,
  },
  {
    id: 'zenMoves',
    name: 'Deep Breath',
    metal: 'bronze',
    emblem: 'lotus',
    goal: 250,
    measure: best('moves:zen'),
    word: (goal) => `Make ${goal} moves in one game of Zen.`,
  },
  {
    id: 'zenScore',
    name: 'Still Water',
    metal: 'gold',
    emblem: 'lotus',
    goal: 50_000,
    measure: best('score:zen'),
    word: (goal) => `Score ${goal} in Zen.`,
  },
  {
    id: 'timedScore',
    name: 'Quick Hands',
    metal: 'gold',
    emblem: 'hourglass',
    goal: 6000,
    measure: best('score:timed'),
    word: (goal) => `Score ${goal} in Timed.`,
  },
  {
    id: 'timedSeconds',
    name: 'Borrowed Time',
    metal: 'silver',
    emblem: 'hourglass',
    goal: 300,
    measure: (profile) => Math.floor(total('millisecondsAdded')(profile) / 1000),
    word: (goal) => `Win ${goal} extra seconds in Timed, in all.`,
  },
  {
    id: 'dailyFirst',
    name: 'New Dawn',
    metal: 'bronze',
    emblem: 'sun',
    goal: 1,
    measure: (profile) => Object.keys(profile.dailyScores).length,
    word: () => 'Finish a Daily.',
  },
  {
    id: 'dailyWeek',
    name: 'Full Week',
    metal: 'gold',
    emblem: 'sun',
    goal: 7,
    measure: (profile) => longestStreak(profile.dailyScores),
    word: (goal) => `Finish the Daily ${goal} days in a row.`,
  },
  {
    id: 'dailyScore',
    name: 'Red-Letter Day',
    metal: 'silver',
    emblem: 'sun',
    goal: 4000,
    measure: best('score:daily'),
    word: (goal) => `Score ${goal} in a Daily at the first attempt.`,
  },

  {
    id: 'firstFight',
    name: 'First Blood',
    metal: 'bronze',
    emblem: 'sword',
    goal: 1,
    measure: total('fightsWon'),
    word: () => 'Win a fight in Battle.',
  },
  {
    id: 'firstCombo',
    name: 'In Sequence',
    metal: 'bronze',
    emblem: 'bolt',
    goal: 1,
    measure: sum('combo'),
    word: () => 'Finish an ability combo.',
  },
  {
    id: 'manyCombos',
    name: 'Second Nature',
    metal: 'silver',
    emblem: 'bolt',
    goal: 50,
    measure: sum('combo'),
    word: (goal) => `Finish ${goal} ability combos.`,
  },
  {
    id: 'repertoire',
    name: 'Repertoire',
    metal: 'gold',
    emblem: 'bolt',
    goal: 6,
    measure: kinds('combo'),
    word: (goal) => `Finish ${goal} different ability combos.`,
  },
  {
    id: 'champion',
    name: 'Champion',
    metal: 'silver',
    emblem: 'shield',
    goal: 1,
    measure: sum('wins'),
    word: () => 'Win a Battle run.',
  },
  {
    id: 'everyClass',
    name: 'Triple Crown',
    metal: 'gold',
    emblem: 'shield',
    goal: 3,
    measure: kinds('wins'),
    word: (goal) => `Win a run with ${goal} different classes.`,
  },
];

/** Each task is worded from its goal, so the two cannot disagree. */
export const ACHIEVEMENTS: readonly Achievement[] = DEFINITIONS.map(({ word, ...achievement }) => ({
  ...achievement,
  task: word(achievement.goal.toLocaleString('en'), achievement.goal),
}));
