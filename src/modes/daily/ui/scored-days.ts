import type { Day } from '../../../engine/calendar';
import type { Profile } from '../../../platform/profile/profile';
import { dailyScoreOn } from '../progress';

/** Every Daily that has a score, whether played on the day or later. */
export function scoredDays(profile: Profile): Map<Day, number> {
  const days = [...Object.keys(profile.dailyScores), ...Object.keys(profile.lateScores)];
  return new Map(days.map((day) => [day, dailyScoreOn(profile, day) ?? 0]));
}
