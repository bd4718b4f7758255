import type { GameEvent } from '../../../engine/events';
import type { Session } from '../../../kit/session/session.svelte';
import { logLine } from '../text/log';
import { battleGameOf } from './battle-game';
import { eventsWithinReach } from './within-reach';

/** It keeps the event and not its words, since the language may change. */
export interface LogEntry {
  readonly id: number;
  readonly event: GameEvent;
}

/** A few fights' worth. */
const KEPT = 300;

/** Returns a reactive getter for the run's log since the page was opened, oldest first. */
export function keepLog(session: Session): () => readonly LogEntry[] {
  let entries = $state.raw<readonly LogEntry[]>([]);
  let nextId = 0;

  function append(events: readonly GameEvent[]): void {
    const added = eventsWithinReach(battleGameOf(session).state, events)
      .filter((event) => logLine(event) !== null)
      .map((event) => ({ id: nextId++, event }));
    if (added.length > 0) entries = [...entries, ...added].slice(-KEPT);
  }

  // A command that a reload interrupted is already under way.
  append(session.turn.getSnapshot().context.story);
  $effect(() => session.turn.on('stepped', ({ events }) => append(events)).unsubscribe);
  return () => entries;
}
