/** Runs the writer chart on the database, and keeps the records that were last read from it. */
import { createActor, fromPromise, waitFor } from 'xstate';
import { writerMachine, type WriterActor } from '../../../machines/writer';
import { applyChanges } from './apply-changes';
import { keysFor, mergeChanges, type Change, type SaveChange } from './changes';
import { isUnstorable, type Database, type Entries, type Keys } from './database';
import { asideKey, isNewer, recordNames, uniqueId, type Records } from './format';
import { leaveUnsaved, newUnsavedKey, takeUnsaved } from './unsaved-changes';

export interface Writer {
  readonly actor: WriterActor;
  /** The records that a later release wrote. What this one does under their keys stays in memory. */
  readonly newer: Entries;
  add(changes: readonly Change[]): void;
  /** Tries to store the queue, then to read these keys afresh. False if they could not be read. */
  sync(keys?: Keys): Promise<boolean>;
  /** The same, but first it queues the changes that other pages left unsaved. */
  catchUp(keys: Keys): Promise<boolean>;
  /** What was last read, with the queue on top. */
  view(): Records;
  /** Every key in the view. */
  keys(): string[];
  hasRead(key: string): boolean;
  /** For a record that only its mode's schemas could show to be a later release's. */
  markNewer(key: string): void;
}

export interface WriterListener {
  /** The view or the chart's state may have changed. */
  changed(): void;
  /** The save would have overwritten another tab's moves. */
  refused(change: SaveChange): void;
  /** It was played while storage was down, and its slot turned out to hold another game. */
  keptAsSecond(change: SaveChange): void;
  /** It could never be stored, and has left the queue. */
  setAside(change: Change): void;
}

export function startWriter(database: Database, listener: WriterListener): Writer {
  const known = new Map<string, unknown>();
  const newer = new Map<string, unknown>();
  const lookUp: Records = (key) => known.get(key);
  const unsavedKey = newUnsavedKey();
  /** Each sync waits for the one before. */
  let lastSync = Promise.resolve(true);

  const machine = writerMachine.provide({
    actors: {
      write: fromPromise(({ input }) => store(input.batch as Change[])),
      reread: fromPromise<unknown, undefined>(async () =>
        remember(await database.read(recordNames())),
      ),
    },
    actions: {
      saveCopy: ({ context }) => leaveUnsaved(unsavedKey, context.queue),
      deleteCopy: () => leaveUnsaved(unsavedKey, []),
    },
  });
  const actor = createActor(machine, { input: { merge: mergeChanges } }).start();
  actor.subscribe(listener.changed);
  const queue = (): readonly Change[] => actor.getSnapshot().context.queue as Change[];
  const hasTimedOut = (): boolean => actor.getSnapshot().context.fault === 'timeout';

  function add(changes: readonly Change[]): void {
    // The copy also sheds reactive proxies, which IndexedDB cannot store.
    actor.send({ type: 'QUEUED', changes: JSON.parse(JSON.stringify(changes)) as Change[] });
  }

  /** Named records are never deleted, so one that has gone means that site data was cleared. */
  function refillIfCleared(found: Entries): void {
    const held = (key: string): boolean => known.get(key) !== undefined && !newer.has(key);
    const hasGone = (key: string): boolean => found.has(key) && found.get(key) === undefined;
    if (!recordNames().some((name) => held(name) && hasGone(name))) return;
    const records = Object.fromEntries([...known].filter(([key]) => held(key)));
    for (const key of Object.keys(records)) known.set(key, undefined);
    actor.send({ type: 'REFILL', changes: [{ type: 'fill', records } satisfies Change] });
  }

  function remember(found: Entries): void {
    refillIfCleared(found);
    for (const [key, record] of found) {
      if (isNewer(record)) newer.set(key, record);
      else if (!newer.has(key)) known.set(key, record);
    }
  }

  async function commit(changes: readonly Change[]): Promise<void> {
    let applied = applyChanges(lookUp, [], '');
    let done: readonly Change[] = [];
    await database.rewrite([...new Set(changes.flatMap(keysFor))], (found) => {
      remember(found);
      // If a refill has gone ahead of these changes, they wait for the next write.
      done = queue()[0] === changes[0] ? changes : [];
      applied = applyChanges(lookUp, done, uniqueId());
      for (const change of done) {
        if (change.type !== 'save' || !newer.has(change.slot)) continue;
        for (const key of Object.keys(change.chunks)) newer.set(key, undefined);
      }
      return new Map([...applied.writes].filter(([key]) => !newer.has(key)));
    });
    for (const [key, record] of applied.writes) known.set(key, record);
    actor.send({ type: 'DONE', changes: done });
    applied.refused.forEach(listener.refused);
    applied.keptAsSecond.forEach(listener.keptAsSecond);
  }

  /** In one transaction if possible. Otherwise one by one, to find the change that cannot be stored. */
  async function store(changes: readonly Change[]): Promise<void> {
    try {
      if (changes.length > 0) await commit(changes);
    } catch (error) {
      if (!isUnstorable(error)) throw error;
      if (changes.length === 1) return setAside(changes[0]);
      for (const change of changes) await store([change]);
    }
  }

  function setAside(change: Change): void {
    actor.send({ type: 'DONE', changes: [change] });
    if (change.type === 'fill') return;
    add([{ type: 'fill', records: { [asideKey('change', uniqueId())]: JSON.stringify(change) } }]);
    listener.setAside(change);
  }

  async function read(keys: Keys): Promise<boolean> {
    try {
      const found = await database.read(keys);
      const absent = keys === 'all' ? [...known.keys()] : [];
      remember(new Map([...absent.map((key) => [key, undefined] as const), ...found]));
      listener.changed();
      return true;
    } catch (error) {
      actor.send({ type: 'READ_FAILED', error });
      return false;
    }
  }

  /** After a time-out it does not wait for the database, so the player is kept waiting only once. */
  async function flushAndRead(keys: Keys): Promise<boolean> {
    actor.send({ type: 'FLUSH' });
    await waitFor(actor, (state) => !state.hasTag('busy') || hasTimedOut());
    if (keys.length === 0) return true;
    const isRead = read(keys);
    return !hasTimedOut() && isRead;
  }

  const sync: Writer['sync'] = (keys = []) => (lastSync = lastSync.then(() => flushAndRead(keys)));

  return {
    actor,
    newer,
    add,
    sync,
    catchUp(keys) {
      const changes = takeUnsaved(unsavedKey);
      if (changes.length > 0) actor.send({ type: 'ADOPTED', changes });
      return sync(keys);
    },
    view() {
      const { writes } = applyChanges(lookUp, queue(), 'unstored');
      return (key) => (writes.has(key) ? writes.get(key) : known.get(key));
    },
    keys: () => [...known.keys(), ...applyChanges(lookUp, queue(), 'unstored').writes.keys()],
    hasRead: (key) => known.has(key) || newer.has(key),
    markNewer(key) {
      if (newer.has(key)) return;
      newer.set(key, known.get(key));
      known.delete(key);
      listener.changed();
    },
  };
}
