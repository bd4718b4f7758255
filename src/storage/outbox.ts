/** The queue between the game, which cannot wait, and the database, which may be slow or gone. */
import { applyChanges, compact, namesIn, type Change, type SaveChange } from './changes';
import type { StorageFault } from './contract';
import { nameOf, type Database, type Entries } from './database';
import { keysOf, type Records } from './records';
import { loadSchemas } from './validation';

export const RETRY_WAIT = 10_000;

export interface Outbox {
  add(changes: readonly Change[]): void;
  /** Tries to store what waits, then to read these keys afresh. It never rejects. */
  sync(keys?: readonly string[] | 'all'): Promise<void>;
  /** What was last read, with the waiting changes on top. */
  view(): Entries;
  waiting(): readonly Change[];
  /** Whether this key has been read from the database. */
  knows(key: string): boolean;
  fault(): StorageFault | null;
}

export const lookUp =
  (entries: Entries): Records =>
  (key) =>
    entries.get(key);

/** `onNews` hears of each attempt, with the saves that lost to another tab's. */
export function createOutbox(
  database: Database,
  onNews: (refused: readonly SaveChange[]) => void,
): Outbox {
  const known = new Map<string, unknown>();
  let waiting: Change[] = [];
  let fault: StorageFault | null = null;
  let isHung = false;
  let turn = Promise.resolve();
  let isFlushQueued = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function learn(entries: Entries): void {
    for (const [key, value] of entries) known.set(key, value);
  }

  function noteFailure(error: unknown): void {
    fault = nameOf(error) === 'QuotaExceededError' ? 'full' : 'unavailable';
    isHung = nameOf(error) === 'TimeoutError';
  }

  async function flush(): Promise<void> {
    isFlushQueued = false;
    clearTimeout(retry);
    waiting = compact(waiting);
    const sent = waiting.slice();
    if (sent.length === 0) return;
    let applied = applyChanges(() => undefined, []);
    try {
      await loadSchemas();
      await database.rewrite(keysOf([...new Set(sent.flatMap(namesIn))]), (found) => {
        learn(found);
        applied = applyChanges(lookUp(found), sent);
        return applied.writes;
      });
    } catch (error) {
      noteFailure(error);
      if ('indexedDB' in globalThis) retry = setTimeout(queueFlush, RETRY_WAIT);
      return onNews([]);
    }
    learn(applied.writes);
    waiting = waiting.slice(sent.length);
    [fault, isHung] = [null, false];
    onNews(applied.refused);
  }

  async function read(keys: readonly string[] | 'all'): Promise<void> {
    try {
      const found = await database.read(keys);
      if ([...found.values()].some((record) => record !== undefined)) await loadSchemas();
      if (keys === 'all') known.clear();
      learn(found);
      isHung = false;
      if (waiting.length === 0) fault = null;
    } catch (error) {
      noteFailure(error);
    }
    onNews([]);
  }

  /** One job at a time, and a listener that throws does not stop the ones behind it. */
  function enqueue(job: () => Promise<void>): void {
    turn = turn.then(job).catch(console.error);
  }

  function queueFlush(): void {
    if (!isFlushQueued) enqueue(flush);
    isFlushQueued = true;
  }

  return {
    add(changes) {
      // The copy also sheds reactive proxies, which IndexedDB cannot store.
      waiting.push(...(JSON.parse(JSON.stringify(changes)) as Change[]));
      queueFlush();
    },
    sync(keys = []) {
      queueFlush();
      if (keys.length > 0) enqueue(() => read(keys));
      // Having waited once in vain, the player is not kept waiting again.
      return isHung ? Promise.resolve() : turn;
    },
    view: () => new Map([...known, ...applyChanges(lookUp(known), waiting).writes]),
    waiting: () => waiting,
    knows: (key) => known.has(key),
    fault: () => fault,
  };
}
