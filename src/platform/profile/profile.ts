import type { Day } from '../../engine/calendar';
import type { ModeId } from '../../engine/game';
import { capped } from '../../engine/score';
import { combineChallenges, type ChallengeResults } from './challenges';
import { combineReviews, type KeptReviews } from './reviews';

export const TOP_SCORES = 10;
export const RECENT_SCORES = 30;

export interface ScoreEntry {
  readonly score: number;
  readonly day: Day;
}

type ScoresByMode = Readonly<Partial<Record<ModeId, readonly ScoreEntry[]>>>;

/**
 * Numbers by name, such as `gems:red` or `stars:12`. Each mode chooses the names of its own. They
 * are stored, so never rename one.
 */
export type Counters = Readonly<Partial<Record<string, number>>>;

export type ByDay = Readonly<Record<Day, number>>;

/**
 * The part of a profile that grows with every day played. An ordinary move neither reads nor copies
 * it, so that a move costs the same after ten years as on the first day.
 */
export interface DatedResults {
  /** The score of each finished first attempt at a game of the day, if it was begun on that day. */
  readonly dailyScores: ByDay;
  /** The same, for one that was begun later. */
  readonly lateScores: ByDay;
  /** How well each day's puzzle was solved. */
  readonly dailyPuzzles: ByDay;
  /** The most stars won on each day's level, or 0 if every attempt at it was lost. */
  readonly dailyLevels: ByDay;
  /** Holds 1 for a day that counts for the streak. A day in `dailyScores` counts without it. */
  readonly streakDays: ByDay;
  readonly challenges: ChallengeResults;
  readonly reviews: KeptReviews;
}

/** Everything that the player has earned. What one move earns is a profile too: see `addProfiles`. */
export interface Profile extends DatedResults {
  /** Best first, at most ten for each mode. */
  readonly topTen: ScoresByMode;
  /** Oldest first, ranked or not. */
  readonly recent: ScoresByMode;
  readonly bestChain: number;
  /** These add up. */
  readonly totals: Counters;
  /** These keep the highest value. */
  readonly bests: Counters;
  /** The day on which each achievement was earned, by its id. */
  readonly unlocked: Readonly<Record<string, Day>>;
}

export const NO_DATED_RESULTS: DatedResults = {
  dailyScores: {},
  lateScores: {},
  dailyPuzzles: {},
  dailyLevels: {},
  streakDays: {},
  challenges: {},
  reviews: {},
};

export const EMPTY_PROFILE: Profile = {
  ...NO_DATED_RESULTS,
  topTen: {},
  recent: {},
  bestChain: 0,
  totals: {},
  bests: {},
  unlocked: {},
};

export const datedResultsOf = ({
  dailyScores,
  lateScores,
  dailyPuzzles,
  dailyLevels,
  streakDays,
  challenges,
  reviews,
}: DatedResults): DatedResults => ({
  dailyScores,
  lateScores,
  dailyPuzzles,
  dailyLevels,
  streakDays,
  challenges,
  reviews,
});

export const hasDatedResults = (profile: Profile): boolean =>
  Object.values(datedResultsOf(profile)).some((days) => Object.keys(days).length > 0);

/** Merges two tables by key. Gives `first` itself if `second` is empty, to save copying a large one. */
export function combine<Table extends object>(
  first: Table,
  second: Table,
  both: (a: NonNullable<Table[keyof Table]>, b: NonNullable<Table[keyof Table]>) => unknown,
): Table {
  const keys = Object.keys(second) as (keyof Table)[];
  if (keys.length === 0) return first;
  const result = { ...first, ...second };
  for (const key of keys) {
    const [a, b] = [first[key], second[key]];
    if (a != null && b != null) Object.assign(result, { [key]: both(a, b) });
  }
  return result;
}

const earlier = <Value>(first: Value): Value => first;

/**
 * A tab adds what it earned to whatever is stored at that moment, so two tabs cannot overwrite each
 * other. Earnings that are still queued add up in the same way.
 */
export function addProfiles(first: Profile, second: Profile): Profile {
  return {
    topTen: combine(first.topTen, second.topTen, (a, b) =>
      [...a, ...b].sort((x, y) => y.score - x.score).slice(0, TOP_SCORES),
    ),
    recent: combine(first.recent, second.recent, (a, b) => [...a, ...b].slice(-RECENT_SCORES)),
    bestChain: Math.max(first.bestChain, second.bestChain),
    dailyScores: combine(first.dailyScores, second.dailyScores, earlier),
    lateScores: combine(first.lateScores, second.lateScores, Math.max),
    dailyPuzzles: combine(first.dailyPuzzles, second.dailyPuzzles, Math.max),
    dailyLevels: combine(first.dailyLevels, second.dailyLevels, Math.max),
    streakDays: combine(first.streakDays, second.streakDays, Math.max),
    challenges: combineChallenges(first.challenges, second.challenges),
    reviews: combineReviews(first.reviews, second.reviews),
    totals: combine(first.totals, second.totals, (a, b) => capped(a + b)),
    bests: combine(first.bests, second.bests, Math.max),
    unlocked: combine(first.unlocked, second.unlocked, earlier),
  };
}

/** The highest ranked score that can no longer be undone, whether or not its game has ended. */
export function bestScore({ bests, topTen }: Profile, mode: ModeId): number {
  return Math.max(bests[`score:${mode}`] ?? 0, topTen[mode]?.[0]?.score ?? 0);
}

/** The totals whose names share a prefix, such as each `gems:…`, leaving out those at zero. */
export function totalsOf({ totals }: Profile, family: string): number[] {
  return Object.entries(totals).flatMap(([name, count]) =>
    name.startsWith(`${family}:`) && count ? [count] : [],
  );
}

export function sumOf(profile: Profile, family: string): number {
  return totalsOf(profile, family).reduce((sum, count) => capped(sum + count), 0);
}
