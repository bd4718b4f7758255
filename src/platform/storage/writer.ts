/** Runs the writer chart between the game, which cannot wait, and a database that may be gone. */
import { createActor, fromPromise, waitFor } from 'xstate';
import { faultOf, writerMachine, type WriterActor } from '../../../machines/writer';
import { applyChanges } from './apply-changes';
import { keysFor, mergeChanges, type Change, type SaveChange } from './changes';
import { isUnstorable, type Database, type Entries, type Keys } from './database';
import { asideKey, isNewer, recordNames, uniqueId, type Records } from './format';

export interface Writer {
  readonly actor: WriterActor;
  /** The records that a later release wrote. What this one does under their keys stays in memory. */
  readonly newer: Entries;
  add(changes: readonly Change[]): void;
  /** Takes in what another page left unstored. */
  adopt(changes: readonly Change[]): void;
  /** The queue, for a note that another page may adopt. */
  handOver(): readonly Change[];
  /** Tries to store the queue, then to read these keys afresh. False if they could not be read. */
  sync(keys?: Keys): Promise<boolean>;
  /** What was last read, with the queue on top. */
  view(): Records;
  /** Every key in the view. */
  keys(): string[];
  hasRead(key: string): boolean;
  /** For a record that took its mode's schemas to be known as a later release's. */
  markNewer(key: string): void;
}

export interface WriterListener {
  /** The view or the chart's state may have changed. */
  changed(): void;
  /** The slot holds play that this save had not seen. */
  refused(change: SaveChange): void;
  /** The same, but this one was played without storage, so it is kept as the slot's second game. */
  keptAsSecond(change: SaveChange): void;
  /** It could never be stored, and has left the queue. */
  setAside(change: Change): void;
}

export function startWriter(database: Database, listener: WriterListener): Writer {
  const known = new Map<string, unknown>();
  const newer = new Map<string, unknown>();
  const lookUp: Records = (key) => known.get(key);
  let queue: readonly Change[] = [];
  let sending: readonly Change[] = [];
  /** Another page may store these too, and only a change that is still whole is seen as stored. */
  const shared = new WeakSet<Change>();
  let syncing = Promise.resolve(true);

  /** Joining changes keeps the queue short, however long storage stays away. */
  function enqueue(changes: readonly Change[], count: number): void {
    const joined: Change[] = [];
    for (const change of changes) {
      const last = joined.at(-1);
      const isFree = last && !sending.includes(last) && !shared.has(last) && !shared.has(change);
      const both = isFree ? mergeChanges(last, change) : null;
      if (both) joined.pop();
      joined.push(both ?? change);
    }
    queue = joined;
    if (count > 0) actor.send({ type: 'QUEUED', count });
  }

  function add(changes: readonly Change[]): void {
    // The copy also sheds reactive proxies, which IndexedDB cannot store.
    enqueue([...queue, ...(JSON.parse(JSON.stringify(changes)) as Change[])], changes.length);
  }

  /** Named records are never deleted, so one that has gone means that site data was cleared. */
  function refillIfCleared(found: Entries): void {
    const held = (key: string): boolean => known.get(key) !== undefined && !newer.has(key);
    const hasGone = (key: string): boolean => found.has(key) && found.get(key) === undefined;
    if (!recordNames().some((name) => held(name) && hasGone(name))) return;
    const records = Object.fromEntries([...known].filter(([key]) => held(key)));
    for (const key of Object.keys(records)) known.set(key, undefined);
    enqueue([{ type: 'fill', records }, ...queue], 1);
  }

  function learn(found: Entries): void {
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
      learn(found);
      // If a refill has gone ahead of these changes, they wait for the next write.
      done = queue[0] === changes[0] ? changes : [];
      applied = applyChanges(lookUp, done, uniqueId());
      for (const change of done) {
        if (change.type !== 'save' || !newer.has(change.slot)) continue;
        for (const key of Object.keys(change.chunks)) newer.set(key, undefined);
      }
      return new Map([...applied.writes].filter(([key]) => !newer.has(key)));
    });
    for (const [key, record] of applied.writes) known.set(key, record);
    queue = queue.slice(done.length);
    applied.refused.forEach(listener.refused);
    applied.keptAsSecond.forEach(listener.keptAsSecond);
  }

  /** All at once if that can be done. Otherwise singly, to find the change that never can. */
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
    queue = queue.filter((other) => other !== change);
    if (change.type === 'fill') return;
    add([{ type: 'fill', records: { [asideKey('change', uniqueId())]: JSON.stringify(change) } }]);
    listener.setAside(change);
  }

  const write = fromPromise<undefined, { mustReread: boolean }>(async ({ input }) => {
    // Changes that are made together share a transaction.
    await Promise.resolve();
    sending = queue;
    await store(sending).finally(() => (sending = []));
    if (input.mustReread) learn(await database.read(recordNames()));
  });
  const actor = createActor(writerMachine.provide({ actors: { write } })).start();
  actor.subscribe(listener.changed);
  const isSilent = (): boolean => actor.getSnapshot().context.fault === 'silent';

  async function read(keys: Keys): Promise<boolean> {
    try {
      const found = await database.read(keys);
      const absent = keys === 'all' ? [...known.keys()] : [];
      learn(new Map([...absent.map((key) => [key, undefined] as const), ...found]));
      listener.changed();
      return true;
    } catch (error) {
      actor.send({ type: 'READ_FAILED', fault: faultOf(error) });
      return false;
    }
  }

  /** Having waited once in vain, the player is not kept waiting again. */
  async function sync(keys: Keys): Promise<boolean> {
    actor.send({ type: 'FLUSH' });
    await waitFor(actor, (state) => !state.matches('writing') || isSilent());
    if (keys.length === 0) return true;
    const reading = read(keys);
    return !isSilent() && reading;
  }

  return {
    actor,
    newer,
    add,
    adopt(changes) {
      for (const change of changes) shared.add(change);
      enqueue([...queue, ...changes], changes.length);
    },
    handOver() {
      for (const change of queue) shared.add(change);
      return queue;
    },
    sync: (keys = []) => (syncing = syncing.then(() => sync(keys))),
    view() {
      const { writes } = applyChanges(lookUp, queue, 'unstored');
      return (key) => (writes.has(key) ? writes.get(key) : known.get(key));
    },
    keys: () => [...known.keys(), ...applyChanges(lookUp, queue, 'unstored').writes.keys()],
    hasRead: (key) => known.has(key) || newer.has(key),
    markNewer(key) {
      if (newer.has(key)) return;
      newer.set(key, known.get(key));
      known.delete(key);
      listener.changed();
    },
  };
}
