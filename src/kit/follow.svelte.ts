export interface Source<Snapshot> {
  getSnapshot(): Snapshot;
  subscribe(observer: { next(snapshot: Snapshot): void; error(): void }): unknown;
}

/**
 * A part of an actor's latest snapshot, as reactive plain data. It stays when the actor stops.
 * Unlike a `$derived` of the snapshot, it leaves its readers alone while that part is unchanged.
 */
export function select<Snapshot, Part>(
  actor: Source<Snapshot>,
  partOf: (snapshot: Snapshot) => Part,
): { readonly current: Part } {
  let current = $state.raw(partOf(actor.getSnapshot()));
  // An error is the parent's to handle, and would be reported twice without a listener here.
  actor.subscribe({ next: (snapshot) => (current = partOf(snapshot)), error: () => {} });
  return {
    get current() {
      return current;
    },
  };
}

export const follow = <Snapshot>(actor: Source<Snapshot>): { readonly current: Snapshot } =>
  select(actor, (snapshot) => snapshot);
