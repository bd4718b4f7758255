import type { AnyEventObject } from 'xstate';
import type { GameEvent } from '../../rules/events';
import { printPayload } from './print';
import { triggerName } from './transitions';

export const LONGEST_LOG = 200;

/** One event and what a chart made of it. It is all text, so the log keeps no game alive. */
export interface LogEntry {
  readonly id: number;
  readonly actor: string;
  readonly event: string;
  readonly payload: string;
  /** The states passed through, transient ones included: `idle → weighing → swapping`. */
  readonly route: string;
  /** What the rules reported on the way. */
  readonly effects: readonly string[];
}

let nextId = 0;

export function logEntry(
  actor: string,
  event: AnyEventObject,
  states: readonly string[],
  effects: readonly GameEvent[],
): LogEntry {
  return {
    id: nextId++,
    actor,
    event: triggerName(event.type),
    payload: printPayload(event),
    route: states.join(' → '),
    effects: effects.map((effect) => `${effect.type} ${printPayload(effect)}`.trim()),
  };
}

/** The entries that hold every word of the query, in any letter case. */
export function filterLog(log: readonly LogEntry[], query: string): LogEntry[] {
  const words = query.toLowerCase().split(/\s+/);
  return log.filter(({ actor, event, payload, route, effects }) => {
    const text = [actor, event, payload, route, ...effects].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
