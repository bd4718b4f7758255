import { addDays, type Day } from '../../../engine/calendar';

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;

/** No earlier date can be written. */
export const FIRST_MONTH: Day = '0000-01-01';

/** A month goes by its first day. */
export const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;
export const monthBefore = (month: Day): Day => monthOf(addDays(month, -1));
export const monthAfter = (month: Day): Day => monthOf(addDays(month, 31));

export const monthName = (month: Day): string =>
  new Date(month).toLocaleDateString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export const dayName = (day: Day): string =>
  new Date(day).toLocaleDateString('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

export const daysOf = (month: Day): Day[] =>
  Array.from({ length: 31 }, (_, index) => addDays(month, index)).filter(
    (day) => monthOf(day) === month,
  );

/** Weeks from Monday, with null for the days of other months. */
export function weeksOf(month: Day): (Day | null)[][] {
  const days = daysOf(month);
  const sinceMonday = (new Date(month).getUTCDay() + 6) % 7;
  return Array.from({ length: Math.ceil((sinceMonday + days.length) / 7) }, (_, week) =>
    WEEKDAYS.map((_, weekday) => days[7 * week + weekday - sinceMonday] ?? null),
  );
}
