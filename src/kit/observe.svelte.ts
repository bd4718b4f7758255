/** The one bridge from an actor, or the store, to Svelte. Snapshots stay plain data, with no proxy. */
import { untrack } from 'svelte';

interface Source<Snapshot> {
  getSnapshot(): Snapshot;
  subscribe(next: (snapshot: Snapshot) => void, error: () => void): unknown;
}

/** Reactive. It keeps its last value when the actor stops. */
interface Observed<Value> {
  readonly current: Value;
}

/**
 * A part of the latest snapshot, which leaves its readers alone while that part is unchanged. It
 * listens for as long as the source lives.
 */
export function select<Snapshot, Part>(
  source: Source<Snapshot>,
  partOf: (snapshot: Snapshot) => Part,
): Observed<Part> {
  let current = $state.raw(partOf(source.getSnapshot()));
  source.subscribe(
    // Markup may start a load that sends an event, and Svelte refuses a tracked write from there.
    (snapshot) => untrack(() => (current = partOf(snapshot))),
    // An error is the parent's to handle, and would be reported twice without a listener here.
    () => {},
  );
  return {
    get current() {
      return current;
    },
  };
}

const wholes = new WeakMap<object, Observed<unknown>>();

/** The whole snapshot. All callers share one listener, so a component need not unsubscribe. */
export function observe<Snapshot>(source: Source<Snapshot>): Observed<Snapshot> {
  const whole = wholes.get(source) ?? select(source, (snapshot) => snapshot);
  wholes.set(source, whole);
  return whole as Observed<Snapshot>;
}
