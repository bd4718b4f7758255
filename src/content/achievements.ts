/** What earns each achievement. Their names and badges load later, from achievements-shown.ts. */
import { sumOf, totalsOf, type BestName, type Profile, type TotalName } from '../progress/profile';
import { longestStreak } from '../progress/streak';
import { POINTS_PER_LEVEL } from '../rules/score';

type Measure = (profile: Profile) => number;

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

/** The ids are stored: add to them, and never rename one. */
export const ACHIEVEMENTS = [
  { id: 'firstGame', goal: 1, measure: sum('games') },
  { id: 'regular', goal: 25, measure: sum('games') },
  { id: 'grandTour', goal: 5, measure: kinds('games') },
  { id: 'collector', goal: 1000, measure: sum('gems') },
  { id: 'hoard', goal: 25_000, measure: sum('gems') },

  { id: 'chainReaction', goal: 3, measure: chain },
  { id: 'comboMaster', goal: 5, measure: chain },
  { id: 'unbelievable', goal: 7, measure: chain },
  { id: 'jackpot', goal: 2000, measure: best('movePoints') },

  { id: 'firekeeper', goal: 25, measure: total('made:flame') },
  { id: 'stargazer', goal: 5, measure: total('made:star') },
  { id: 'fourthDimension', goal: 10, measure: total('made:hypercube') },
  { id: 'fullSet', goal: 6, measure: kinds('made') },
  { id: 'fireworks', goal: 4, measure: best('blasts') },
  { id: 'cleanSweep', goal: 1, measure: total('boardsCleared') },

  { id: 'classicFive', goal: 4 * POINTS_PER_LEVEL, measure: best('score:classic') },
  { id: 'classicFifteen', goal: 14 * POINTS_PER_LEVEL, measure: best('score:classic') },
  { id: 'zenMoves', goal: 250, measure: best('moves:zen') },
  { id: 'zenScore', goal: 50_000, measure: best('score:zen') },
  { id: 'timedScore', goal: 6000, measure: best('score:timed') },
  {
    id: 'timedSeconds',
    goal: 300,
    measure: (profile) => Math.floor(total('millisecondsAdded')(profile) / 1000),
  },
  { id: 'dailyFirst', goal: 1, measure: (profile) => Object.keys(profile.dailyScores).length },
  { id: 'dailyWeek', goal: 7, measure: (profile) => longestStreak(profile.dailyScores) },
  { id: 'dailyScore', goal: 4000, measure: best('score:daily') },

  { id: 'firstFight', goal: 1, measure: total('fightsWon') },
  { id: 'firstCombo', goal: 1, measure: sum('combo') },
  { id: 'manyCombos', goal: 50, measure: sum('combo') },
  { id: 'repertoire', goal: 6, measure: kinds('combo') },
  { id: 'champion', goal: 1, measure: sum('wins') },
  { id: 'everyClass', goal: 3, measure: kinds('wins') },
] as const satisfies readonly { id: string; goal: number; measure: Measure }[];

export type AchievementId = (typeof ACHIEVEMENTS)[number]['id'];
