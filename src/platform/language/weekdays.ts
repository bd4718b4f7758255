/** The days of the week, for where all seven stand in a row. */
import { addDays, type Day } from '../../engine/calendar';
import { dayFormat } from './dates';

/** Any week, from Monday, to take the names from. */
export const WEEK: readonly Day[] = Array.from({ length: 7 }, (_, day) =>
  addDays('2024-01-01', day),
);

/** The most letters that fit in a seventh of a phone's width. */
const MOST_LETTERS = 5;

const short = dayFormat({ weekday: 'short' });
const narrow = dayFormat({ weekday: 'narrow' });

/** "Mon". Some languages do not shorten these names, and get an initial. */
export const briefWeekday = (day: Day): string =>
  WEEK.every((each) => short(each).length <= MOST_LETTERS) ? short(day) : narrow(day);
