/** The days of the week, for where all seven stand in a row. */
import { addDays, type Day } from '../../engine/calendar';
import { dayFormat } from './dates';
import { currentLanguage, currentLocale } from './language';
import { ENGLISH } from './languages';
import { browserLocales } from './match';

/** Any week, from Monday, to take the names from. */
const WEEK: readonly Day[] = Array.from({ length: 7 }, (_, day) => addDays('2024-01-01', day));

/** Monday is 1. Older browsers have `weekInfo` or neither, and TypeScript knows only the method. */
type WeekLocale = Partial<{ getWeekInfo(): { firstDay: number }; weekInfo: { firstDay: number } }>;

/** The seven days, from the one with which the player's calendar starts. */
export function localWeek(): Day[] {
  const ofPage = new Intl.Locale(currentLocale());
  // English stands in for every language that the game lacks, and their weeks are not America's.
  const [ofPlayer = ofPage] = currentLanguage().code === ENGLISH.code ? browserLocales() : [];
  const locale = ofPlayer as WeekLocale;
  const { firstDay } = locale.getWeekInfo?.() ?? locale.weekInfo ?? { firstDay: 1 };
  return WEEK.map((_, index) => WEEK[(firstDay - 1 + index) % 7]);
}

/** The most letters that fit in a seventh of a phone's width. */
const MOST_LETTERS = 5;

const short = dayFormat({ weekday: 'short' });
const narrow = dayFormat({ weekday: 'narrow' });

/** "Mon". Some languages do not shorten these names, and get an initial. */
export const briefWeekday = (day: Day): string =>
  WEEK.every((each) => short(each).length <= MOST_LETTERS) ? short(day) : narrow(day);
