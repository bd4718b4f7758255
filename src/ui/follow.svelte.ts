export interface Source<Snapshot> {
  getSnapshot(): Snapshot;
  subscribe(observer: { next(snapshot: Snapshot): void; error(): void }): unknown;
}

/** An actor's latest snapshot, as reactive plain data. It stays when the actor stops. */
export function follow<Snapshot>(actor: Source<Snapshot>): { readonly current: Snapshot } {
  let current = $state.raw(actor.getSnapshot());
  // An error is the parent's to handle, and would be reported twice without a listener here.
  actor.subscribe({ next: (snapshot) => (current = snapshot), error: () => {} });
  return {
    get current() {
      return current;
    },
  };
}
