/** Which Dailies have a score: from their own day, which makes a streak, or from later. */
import type { Day } from '../rules/calendar';
import type { Origin } from './journal';
import type { Profile } from './profile';

/** Whether the game was opened by its date, after that day. */
export const isLateDaily = ({ late }: Origin): boolean => late === true;

/** The score that holds the day's medal. Only a merge of two devices can give a day both kinds. */
export function dailyScoreOn({ dailyScores, lateScores }: Profile, day: Day): number | null {
  if (!(day in dailyScores || day in lateScores)) return null;
  return Math.max(dailyScores[day] ?? 0, lateScores[day] ?? 0);
}
