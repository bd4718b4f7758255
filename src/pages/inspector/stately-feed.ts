/** Tells Stately's inspector about the actors, in the messages that @statelyai/inspect defines. */
import { createInspector } from '@statelyai/inspect';
import type { AnyActorRef } from 'xstate';
import { chartOf } from './charts';
import { countChanges } from './print';
import type { Watch } from './watch.svelte';

/** The library's default of 10 would cut off the transitions of a deeply nested state. */
const DEEPEST = 32;

/** A snapshot then lists its tags and children, and no function is left, which could not be posted. */
const asJson = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value, (key, inner) => countChanges(inner, key) ?? inner));

/**
 * Returns a stop. It calls the library's three senders, not its `inspect` observer: that one waits
 * for the page to be idle, and a tab hidden behind Stately's may never be told that it is.
 */
export function feedStately(watch: Watch, post: (message: unknown) => void): () => void {
  return watch.listen((event, name, running) => {
    const actor = event.actorRef as AnyActorRef;
    // Unaided, the senders give a listener no id, call every window "combo", and merge the trees.
    const definition = chartOf(actor) ? {} : { definition: JSON.stringify({ id: actor.id }) };
    const naming = event.type === '@xstate.actor' && { name, ...definition };
    const inspector = createInspector(
      { send: (said) => post(asJson({ ...said, ...naming, rootId: event.rootId })) },
      { serializationDepthLimit: DEEPEST },
    );

    if (event.type === '@xstate.actor') {
      const snapshot = running && asJson(running);
      inspector.actor(actor, snapshot);
      if (snapshot) inspector.snapshot(actor, snapshot, { event: { type: 'xstate.init' } });
    } else if (event.type === '@xstate.event') {
      inspector.event(actor, event.event, { source: event.sourceRef });
    } else if (event.type === '@xstate.snapshot') {
      inspector.snapshot(actor, asJson(event.snapshot), { event: event.event });
    }
  });
}
