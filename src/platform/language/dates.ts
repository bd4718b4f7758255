import type { Day } from '../../engine/calendar';

// A day has no time zone, and is parsed as midnight in UTC.
const days = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

export const formatDay = (day: Day): string => days.format(new Date(day));

const longDays = new Intl.DateTimeFormat('en', { dateStyle: 'long', timeZone: 'UTC' });

/** "March 13, 2026", for use in a sentence. */
export const formatLongDay = (day: Day): string => longDays.format(new Date(day));
