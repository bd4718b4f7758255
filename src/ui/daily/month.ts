import { addDays, type Day } from '../../rules/calendar';

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;

/** A month goes by its first day. */
export const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;
export const monthBefore = (month: Day): Day => monthOf(addDays(month, -1));
export const monthAfter = (month: Day): Day => monthOf(addDays(month, 31));

export const monthName = (month: Day): string =>
  new Date(month).toLocaleDateString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** Weeks from Monday, with null for the days of other months. */
export function weeksOf(month: Day): (Day | null)[][] {
  const weeks: (Day | null)[][] = [];
  const daysSinceMonday = (new Date(month).getUTCDay() + 6) % 7;
  const next = monthAfter(month);
  for (let monday = addDays(month, -daysSinceMonday); monday < next; monday = addDays(monday, 7)) {
    const days = WEEKDAYS.map((_, index) => addDays(monday, index));
    weeks.push(days.map((day) => (monthOf(day) === month ? day : null)));
  }
  return weeks;
}
