import type { Day } from '../rules/calendar';
import type { ModeId } from '../rules/game';
import { capped } from '../rules/score';
import type { COLOUR_NAMES, TileKind } from '../rules/tile';

export const TOP_SCORES = 10;
export const RECENT_SCORES = 30;

export interface ScoreEntry {
  readonly score: number;
  readonly day: Day;
}

export type ScoresByMode = Readonly<Partial<Record<ModeId, readonly ScoreEntry[]>>>;

/** These names are stored: add to them, and never rename one. */
export type TotalName =
  | 'moves'
  | 'boardsCleared'
  | 'millisecondsAdded'
  | 'fightsWon'
  | `games:${ModeId}`
  | `gems:${(typeof COLOUR_NAMES)[number]}`
  | `made:${TileKind}`
  | `chain:${number}`
  | `wins:${string}`
  | `depthWins:${string}:${number}`
  | `combo:${string}`;

export type BestName =
  | 'movePoints'
  | 'blasts'
  | `score:${ModeId}`
  | `moves:${ModeId}`
  | `depth:${string}`
  | `met:${string}`
  | `stars:${number}`
  | `level:${number}`
  | `late:${Day}`
  | `puzzle:${string}`;

export type Tally<Name extends string> = Readonly<Partial<Record<Name, number>>>;

/** Everything that the player has earned. What one move earns is a profile too: see `addProfiles`. */
export interface Profile {
  /** Best first, at most ten for each mode. */
  readonly topTen: ScoresByMode;
  /** Oldest first, ranked or not. */
  readonly recent: ScoresByMode;
  readonly bestChain: number;
  /** Each finished first attempt at a Daily that was begun on its day. Late ones are in `bests`. */
  readonly dailyScores: Readonly<Record<Day, number>>;
  readonly totals: Tally<TotalName>;
  readonly bests: Tally<BestName>;
  /** The day on which each achievement was earned, by its id. */
  readonly unlocked: Readonly<Record<string, Day>>;
}

export const EMPTY_PROFILE: Profile = {
  topTen: {},
  recent: {},
  bestChain: 0,
  dailyScores: {},
  totals: {},
  bests: {},
  unlocked: {},
};

function combine<Table extends object>(
  first: Table,
  second: Table,
  both: (a: NonNullable<Table[keyof Table]>, b: NonNullable<Table[keyof Table]>) => unknown,
): Table {
  const result = { ...first, ...second };
  for (const key of Object.keys(second) as (keyof Table)[]) {
    const [a, b] = [first[key], second[key]];
    if (a != null && b != null) Object.assign(result, { [key]: both(a, b) });
  }
  return result;
}

const earlier = <Value>(first: Value): Value => first;

/**
 * A tab stores what it gained, added to whatever is stored at that moment, so two tabs cannot undo
 * each other. Gains that wait for storage add up in the same way.
 */
export function addProfiles(first: Profile, second: Profile): Profile {
  return {
    topTen: combine(first.topTen, second.topTen, (a, b) =>
      [...a, ...b].sort((x, y) => y.score - x.score).slice(0, TOP_SCORES),
    ),
    recent: combine(first.recent, second.recent, (a, b) => [...a, ...b].slice(-RECENT_SCORES)),
    bestChain: Math.max(first.bestChain, second.bestChain),
    dailyScores: combine(first.dailyScores, second.dailyScores, earlier),
    totals: combine(first.totals, second.totals, (a, b) => capped(a + b)),
    bests: combine(first.bests, second.bests, Math.max),
    unlocked: combine(first.unlocked, second.unlocked, earlier),
  };
}

/** The highest ranked score that was reached, whether or not its game has ended. */
export function bestScore({ bests, topTen }: Profile, mode: ModeId): number {
  return Math.max(bests[`score:${mode}`] ?? 0, topTen[mode]?.[0]?.score ?? 0);
}

/** The totals of one family, such as each `gems:…`, leaving out those at zero. */
export function totalsOf({ totals }: Profile, family: string): number[] {
  return Object.entries(totals).flatMap(([name, count]) =>
    name.startsWith(`${family}:`) && count ? [count] : [],
  );
}

export function sumOf(profile: Profile, family: string): number {
  return totalsOf(profile, family).reduce((sum, count) => capped(sum + count), 0);
}
