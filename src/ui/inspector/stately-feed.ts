/** Tells Stately's inspector about the charts, in the messages that @statelyai/inspect defines. */
import { createInspector } from '@statelyai/inspect';
import type { ActorRefLike, AnyMachineSnapshot, Snapshot } from 'xstate';
import type { Watch } from './watch.svelte';

/** The library's default of 10 would cut off the transitions of a deeply nested state. */
const DEEPEST = 32;

function summaryOf(snapshot: Snapshot<unknown>): Parameters<Inspector['snapshot']>[1] {
  const { status, value, context, output } = snapshot as AnyMachineSnapshot;
  return { status, value, context, output };
}

type Inspector = ReturnType<typeof createInspector>;

/**
 * Returns a stop. It calls the library's three senders, not its `inspect` observer: that one waits
 * for the page to be idle, and a tab hidden behind Stately's may never be told that it is.
 */
export function feedStately(watch: Watch, post: (message: unknown) => void): () => void {
  return watch.listen((event, { actor, name }) => {
    const isRoot = event.actorRef === actor;
    const actorRef = event.actorRef as ActorRefLike & { id: string };
    // Unaided, the library would call every window "combo", and put all actors in one system.
    const naming = event.type === '@xstate.actor' && { name: isRoot ? name : actorRef.id };
    const inspector = createInspector(
      // The round trip drops a mode's functions, which cannot be posted.
      {
        send: (said) =>
          post(JSON.parse(JSON.stringify({ ...said, ...naming, rootId: event.rootId }))),
      },
      { serializationDepthLimit: DEEPEST },
    );

    if (event.type === '@xstate.actor') {
      // A child is reported before it has a snapshot.
      inspector.actor(actorRef, isRoot ? summaryOf(actor.getSnapshot()) : undefined);
      if (!isRoot) return;
      inspector.snapshot(actor, summaryOf(actor.getSnapshot()), { event: { type: 'xstate.init' } });
    } else if (event.type === '@xstate.event') {
      inspector.event(actorRef, event.event, { source: event.sourceRef });
    } else if (event.type === '@xstate.snapshot') {
      inspector.snapshot(actorRef, summaryOf(event.snapshot), { event: event.event });
    }
  });
}
