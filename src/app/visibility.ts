import { fromCallback, type EventObject } from 'xstate';
import { localDay, untilMidnight } from '../engine/calendar';

/** Whether the page can be seen and on which day, as an actor. */
export const visibility = fromCallback<EventObject, undefined>(({ sendBack }) => {
  let atMidnight: ReturnType<typeof setTimeout> | undefined;

  function report(): void {
    const now = new Date();
    clearTimeout(atMidnight);
    atMidnight = setTimeout(report, untilMidnight(now.getTime()));
    sendBack(document.hidden ? { type: 'HIDDEN' } : { type: 'SEEN', today: localDay(now) });
  }

  const listening = new AbortController();
  document.addEventListener('visibilitychange', report, { signal: listening.signal });
  // A computer that sleeps with the page in view wakes with its timers behind.
  addEventListener('focus', report, { signal: listening.signal });
  // No event tells of a new time zone, so each screen begins with a look at the date.
  addEventListener('hashchange', report, { signal: listening.signal });
  report();
  return () => {
    listening.abort();
    clearTimeout(atMidnight);
  };
});
