import { createSubscriber } from 'svelte/reactivity';

export interface Observable<Snapshot> {
  getSnapshot(): Snapshot;
  subscribe(listener: () => void): { unsubscribe(): void };
}

/** Makes an actor, or the store, reactive. The snapshot stays plain data, with no proxy around it. */
export function observe<Snapshot>(source: Observable<Snapshot>): { readonly current: Snapshot } {
  const track = createSubscriber((update) => {
    const subscription = source.subscribe(update);
    return () => subscription.unsubscribe();
  });
  return {
    get current() {
      track();
      return source.getSnapshot();
    },
  };
}
