import { dailyScoreOn } from '../../progress/daily';
import type { Profile } from '../../progress/profile';
import type { Day } from '../../rules/calendar';

/** Every Daily that has a score, whether played on the day or later. */
export function scoredDays(profile: Profile): Map<Day, number> {
  const late = Object.keys(profile.bests).flatMap((name) => /^late:(.*)/.exec(name)?.[1] ?? []);
  const days = [...Object.keys(profile.dailyScores), ...late];
  return new Map(days.map((day) => [day, dailyScoreOn(profile, day) ?? 0]));
}
