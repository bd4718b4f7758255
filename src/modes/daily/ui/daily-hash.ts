import type { Day } from '../../../engine/calendar';
import { printRoute } from '../../../platform/links/routes';

/** For links within the game. Today's has no date, so that it is still today's tomorrow. */
export const dailyHash = (day: Day, today: Day): string =>
  printRoute({ type: 'mode', mode: 'daily', setup: day === today ? undefined : day });
