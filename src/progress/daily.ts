/** Which Dailies have a score: from their own day, which makes a streak, or from later. */
import type { Day } from '../rules/calendar';
import type { Origin } from './journal';
import type { Profile } from './profile';

/** Whether the game was opened by its date, after that day. */
export const isLateDaily = ({ late }: Origin): boolean => late === true;

/** The score that holds the day's medal, whether it was played on the day or later. */
export const dailyScoreOn = ({ dailyScores, bests }: Profile, day: Day): number | null =>
  dailyScores[day] ?? bests[`late:${day}`] ?? null;
