/** What Today says of the streak, and of a day in the calendar. */
import { addDays, type Day } from '../../../engine/calendar';
import type { Report } from '../../../kit/days/reports.svelte';
import { countsForStreak, currentStreak, DAYS_TO_FORGIVE } from '../../../kit/streak';
import { hasDayInHand, wasForgiven, type Streak } from '../../../kit/streak';
import { t } from '../../../platform/language/t';
import type { Profile } from '../../../platform/profile/profile';

export function describeToday(profile: Profile, today: Day): string {
  if (countsForStreak(profile, today)) return t('Today counts. Come back tomorrow!');
  if (wasForgiven(profile, addDays(today, -1), today)) {
    return t('Yesterday is forgiven. Finish a daily game today to keep your streak.');
  }
  return currentStreak(profile, today) > 0
    ? t('Finish a daily game today to add to it.')
    : t('Finish a daily game today, and another each day.');
}

export function describeForgiveness(streak: Streak): string {
  if (hasDayInHand(streak)) return t('If you miss one day, it will be forgiven.');
  const days = DAYS_TO_FORGIVE - streak.inARow;
  return streak.length > 0
    ? t(
        'Play {days, plural, one {# more day} other {# more days in a row}}, and one missed day will be forgiven.',
        { days },
      )
    : t(
        'Play {days, plural, one {# day} other {# days}} in a row, and one missed day will be forgiven.',
        { days },
      );
}

/** `late`: it has a result, but only from a game that was begun after it. */
export type Standing = 'counts' | 'forgiven' | 'late' | 'empty';

export function standingOf(profile: Profile, day: Day, today: Day, reports: Report[]): Standing {
  if (countsForStreak(profile, day)) return 'counts';
  if (wasForgiven(profile, day, today)) return 'forgiven';
  return reports.some(({ result }) => result) ? 'late' : 'empty';
}

export function describeStanding(standing: Standing, isPast: boolean): string {
  if (standing === 'counts') return t('This day counts for your streak.');
  if (standing === 'forgiven') return t('You missed this day, and it was forgiven.');
  return isPast
    ? t('A game that you begin after its day does not count for your streak.')
    : t('Finish any of these, and today counts for your streak.');
}
