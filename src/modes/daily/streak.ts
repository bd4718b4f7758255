import { addDays, type Day } from '../../engine/calendar';
import type { Profile } from '../../platform/profile/profile';

type DailyScores = Profile['dailyScores'];

function streakUpTo(scores: DailyScores, last: Day): number {
  let length = 0;
  while (addDays(last, -length) in scores) length++;
  return length;
}

/** A streak that reached yesterday is alive until today is over. */
export function currentStreak(scores: DailyScores, today: Day): number {
  return streakUpTo(scores, today in scores ? today : addDays(today, -1));
}

export function longestStreak(scores: DailyScores): number {
  const lastDays = Object.keys(scores).filter((day) => !(addDays(day, 1) in scores));
  return lastDays.reduce((longest, day) => Math.max(longest, streakUpTo(scores, day)), 0);
}
