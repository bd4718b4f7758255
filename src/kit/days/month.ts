import { addDays, weekdayOf, type Day } from '../../engine/calendar';
import { dayFormat } from '../../platform/language/dates';
import { formatNumber } from '../../platform/language/format';
import { localWeek } from '../../platform/language/weekdays';

/** No earlier date can be written. */
export const FIRST_MONTH: Day = '0000-01-01';

/** A month goes by its first day. */
export const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;
export const monthBefore = (month: Day): Day => monthOf(addDays(month, -1));
export const monthAfter = (month: Day): Day => monthOf(addDays(month, 31));

export const monthName = dayFormat({ month: 'long', year: 'numeric' });
export const shortMonthName = dayFormat({ month: 'short' });
export const dayName = dayFormat({ month: 'short', day: 'numeric' });

/** The bare number. A formatted date would add a word or a dot in some languages. */
export const dayNumber = (day: Day): string => formatNumber(Number(day.slice(8)));

export const weekdayName = dayFormat({ weekday: 'long' });

const daysOf = (month: Day): Day[] =>
  Array.from({ length: 31 }, (_, index) => addDays(month, index)).filter(
    (day) => monthOf(day) === month,
  );

/** Weeks as the player's calendar has them, with null for the days of other months. */
export function weeksOf(month: Day): (Day | null)[][] {
  const days = daysOf(month);
  const weekdays = localWeek().map(weekdayOf);
  const gap = weekdays.indexOf(weekdayOf(month));
  return Array.from({ length: Math.ceil((gap + days.length) / 7) }, (_, week) =>
    weekdays.map((_, weekday) => days[7 * week + weekday - gap] ?? null),
  );
}
