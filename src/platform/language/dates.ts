/** Days, as the page's language writes them. */
import type { Day } from '../../engine/calendar';
import { perLocale } from './format';

/** Makes a function such as `formatDay`, for other options. */
export function dayFormat(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  // A day has no time zone, and is parsed as midnight in UTC.
  const inUtc = { ...options, timeZone: 'UTC' };
  const formatter = perLocale((locale) => new Intl.DateTimeFormat(locale, inUtc));
  return (day) => formatter().format(new Date(day));
}

export const formatDay = dayFormat({ dateStyle: 'medium' });

/** "March 13, 2026", for use in a sentence. */
export const formatLongDay = dayFormat({ dateStyle: 'long' });
