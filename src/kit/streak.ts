/**
 * The one streak that all the daily games share. A single missed day is forgiven if the seven days
 * before it all count, and adds nothing to the length. So a day that is added, as by a merge, can
 * never shorten a streak.
 */
import { addDays, type Day } from '../engine/calendar';
import type { Origin } from '../engine/journal';
import type { ByDay, Profile } from '../platform/profile/profile';

export const DAYS_TO_FORGIVE = 7;

/** After a journey west, a result can be dated up to two days ahead. */
const DAYS_AHEAD = [2, 1, 0];

type Days = Pick<Profile, 'dailyScores' | 'streakDays'>;

export interface Streak {
  readonly length: number;
  /** How many of its days have come since the last one that was missed. */
  readonly inARow: number;
}

const NO_STREAK: Streak = { length: 0, inARow: 0 };

export const hasDayInHand = ({ inARow }: Streak): boolean => inARow >= DAYS_TO_FORGIVE;

/** The streak as it stood on each day that counts. */
type History = ReadonlyMap<Day, Streak>;

/** What is left of the streak when `day` begins. */
function streakBefore(history: History, day: Day): Streak {
  const unbroken = history.get(addDays(day, -1));
  if (unbroken) return unbroken;
  const beforeGap = history.get(addDays(day, -2)) ?? NO_STREAK;
  return hasDayInHand(beforeGap) ? { length: beforeGap.length, inARow: 0 } : NO_STREAK;
}

function trace({ dailyScores, streakDays }: Days): { history: History; longest: number } {
  const history = new Map<Day, Streak>();
  let longest = 0;
  for (const day of Object.keys({ ...dailyScores, ...streakDays }).sort()) {
    const { length, inARow } = streakBefore(history, day);
    history.set(day, { length: length + 1, inARow: inARow + 1 });
    longest = Math.max(longest, length + 1);
  }
  return { history, longest };
}

/** An achievement asks after every move, so the days are traced only when a table has changed. */
const traces = new WeakMap<ByDay, WeakMap<ByDay, ReturnType<typeof trace>>>();

function traced(days: Days): ReturnType<typeof trace> {
  const known = traces.get(days.dailyScores) ?? new WeakMap();
  const result = known.get(days.streakDays) ?? trace(days);
  traces.set(days.dailyScores, known.set(days.streakDays, result));
  return result;
}

export const countsForStreak = ({ dailyScores, streakDays }: Days, day: Day): boolean =>
  day in dailyScores || day in streakDays;

/** An attempt that midnight overtook is the last that can count for its day. */
export const isLastChance = (days: Days, { late }: Origin, day: Day, today: Day): boolean =>
  !late && day < today && !countsForStreak(days, day);

/** Today, unless a journey west has left a later day with a result. */
export const furthestDay = (days: Days, today: Day): Day =>
  DAYS_AHEAD.map((ahead) => addDays(today, ahead)).find((day) => countsForStreak(days, day)) ??
  today;

/** Today is not missed until it is over. */
export function streakOn(days: Days, today: Day): Streak {
  const { history } = traced(days);
  const reached = DAYS_AHEAD.flatMap((ahead) => history.get(addDays(today, ahead)) ?? []);
  return [...reached, streakBefore(history, today)].reduce((longest, each) =>
    each.length > longest.length ? each : longest,
  );
}

export const currentStreak = (days: Days, today: Day): number => streakOn(days, today).length;

export const longestStreak = (days: Days): number => traced(days).longest;

/** Whether the day was missed and the streak outlived it, or still can if today is played. */
export function wasForgiven(days: Days, day: Day, today: Day): boolean {
  if (day >= today || countsForStreak(days, day)) return false;
  const next = addDays(day, 1);
  const goesOn = next === today || countsForStreak(days, next);
  return goesOn && streakBefore(traced(days).history, next).length > 0;
}
