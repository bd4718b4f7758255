import { printRoute } from '../../play/routes';
import type { Day } from '../../rules/calendar';

/** Today's has no date in it, so that it also opens where the day has not begun. */
export const dailyHash = (day: Day, today: Day): string =>
  printRoute({ type: 'mode', mode: 'daily', setup: day === today ? undefined : day });
