import type { AnyEventObject } from 'xstate';
import type { GameEvent } from '../../engine/events';
import { printPayload } from './print';
import { triggerName } from './transitions';

export const LONGEST_LOG = 200;

/** One event and what a chart made of it. It is all text, so the log keeps no game alive. */
export interface LogRow {
  /** Higher for a later event. */
  readonly order: number;
  readonly actor: string;
  readonly event: string;
  readonly payload: string;
  /** The states passed through, transient ones included: `ready.idle → busy.weighing → …`. */
  readonly route: string;
  /** What the rules reported on the way. */
  readonly effects: readonly string[];
}

/** Of a parallel chart, only the regions that moved. */
function printRoute(route: readonly (readonly string[])[]): string {
  const moved = (states: readonly string[]): readonly string[] =>
    states.filter((state) => states.length === 1 || route.some((other) => !other.includes(state)));
  return route.map((states) => moved(states).join(', ')).join(' → ');
}

export function logRow(
  order: number,
  actor: string,
  event: AnyEventObject,
  route: readonly (readonly string[])[],
  effects: readonly GameEvent[],
): LogRow {
  return {
    order,
    actor,
    event: triggerName(event.type),
    payload: printPayload(event),
    route: printRoute(route),
    effects: effects.map((effect) => `${effect.type} ${printPayload(effect)}`.trim()),
  };
}

/** The entries that hold every word of the query, in any letter case. */
export function filterLog(log: readonly LogRow[], query: string): LogRow[] {
  const words = query.toLowerCase().split(/\s+/);
  return log.filter(({ actor, event, payload, route, effects }) => {
    const text = [actor, event, payload, route, ...effects].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
