/** What earns each achievement. Every move asks, so this is apart from their words and badges. */
import { LAST_LEVEL } from '../../modes/expedition/rules/level';
import { POINTS_PER_LEVEL } from '../../engine/score';
import {
  sumOf,
  totalsOf,
  type BestName,
  type ByDay,
  type Profile,
  type TotalName,
} from './profile';
import { SOLVED_UNAIDED } from '../../modes/puzzles/progress';
import { longestStreak } from '../../modes/daily/streak';

type Measure = (profile: Profile) => number;

export interface Goal {
  readonly goal: number;
  readonly measure: Measure;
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
/** How many of the bests whose names start so have reached `least`. */
const reaching =
  (start: string, least = 1): Measure =>
  ({ bests }) =>
    Object.entries(bests).filter(([name, best = 0]) => name.startsWith(start) && best >= least)
      .length;
const depthWon: Measure = ({ bests }) =>
  Math.max(
    0,
    ...Object.entries(bests).map(([name, depth = 0]) => (name.startsWith('depth:') ? depth : 0)),
  );

/** A table of days may be years long and seldom changes, so it is measured once and not at each move. */
function remembered(measure: (days: ByDay) => number): (days: ByDay) => number {
  const results = new WeakMap<ByDay, number>();
  return (days) => {
    const result = results.get(days) ?? measure(days);
    results.set(days, result);
    return result;
  };
}
const countDays = remembered((days) => Object.keys(days).length);
const longestRun = remembered(longestStreak);

/** These ids are stored: add to them, and never rename one. */
export const GOALS = {
  firstGame: { goal: 1, measure: sum('games') },
  regular: { goal: 25, measure: sum('games') },
  grandTour: { goal: 5, measure: kinds('games') },
  collector: { goal: 1000, measure: sum('gems') },
  hoard: { goal: 25_000, measure: sum('gems') },

  chainReaction: { goal: 3, measure: chain },
  comboMaster: { goal: 5, measure: chain },
  unbelievable: { goal: 7, measure: chain },
  jackpot: { goal: 2000, measure: best('movePoints') },

  firekeeper: { goal: 25, measure: total('made:flame') },
  stargazer: { goal: 5, measure: total('made:star') },
  fourthDimension: { goal: 10, measure: total('made:hypercube') },
  fullSet: { goal: 6, measure: kinds('made') },
  fireworks: { goal: 4, measure: best('blasts') },
  cleanSweep: { goal: 1, measure: total('boardsCleared') },

  classicFive: { goal: 4 * POINTS_PER_LEVEL, measure: best('score:classic') },
  classicFifteen: { goal: 14 * POINTS_PER_LEVEL, measure: best('score:classic') },
  zenMoves: { goal: 250, measure: best('moves:zen') },
  zenScore: {
    goal: 50_000,
    measure: (profile) => Math.max(best('score:zen')(profile), best('reached:zen')(profile)),
  },
  timedScore: { goal: 6000, measure: best('score:timed') },
  timedSeconds: {
    goal: 300,
    measure: (profile) => Math.floor(total('millisecondsAdded')(profile) / 1000),
  },
  dailyFirst: {
    goal: 1,
    measure: ({ dailyScores, lateScores }) => countDays(dailyScores) + countDays(lateScores),
  },
  dailyWeek: { goal: 7, measure: ({ dailyScores }) => longestRun(dailyScores) },
  dailyScore: { goal: 4000, measure: best('score:daily') },

  firstFight: { goal: 1, measure: total('fightsWon') },
  firstCombo: { goal: 1, measure: sum('combo') },
  manyCombos: { goal: 50, measure: sum('combo') },
  repertoire: { goal: 6, measure: kinds('combo') },
  champion: { goal: 1, measure: sum('wins') },
  everyClass: { goal: 3, measure: kinds('wins') },
  depthOne: { goal: 1, measure: depthWon },
  depthFive: { goal: 5, measure: depthWon },
  depthTen: { goal: 10, measure: depthWon },

  tenLevels: { goal: 10, measure: reaching('stars:') },
  everyLevel: { goal: LAST_LEVEL, measure: reaching('stars:') },
  threeStars: { goal: 20, measure: reaching('stars:', 3) },
  tenPuzzles: { goal: 10, measure: reaching('puzzle:number') },
  unaided: { goal: 40, measure: reaching('puzzle:number', SOLVED_UNAIDED) },
  dailyPuzzles: { goal: 7, measure: ({ dailyPuzzles }) => countDays(dailyPuzzles) },
} satisfies Record<string, Goal>;

export type AchievementId = keyof typeof GOALS;
