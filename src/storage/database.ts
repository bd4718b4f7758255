/** IndexedDB, made to answer: every call ends, and one that fails has written nothing. */
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

export const DATABASE_NAME = 'gemmatch';
export const STORE_NAME = 'records';

/** Safari has been known to leave `indexedDB.open` unanswered for good. */
export const PATIENCE = 5000;

export type Entries = ReadonlyMap<string, unknown>;

export interface Database {
  read(keys: readonly string[] | 'all'): Promise<Entries>;
  /** Reads, then writes what `decide` returns, in one transaction. Undefined deletes a key. */
  rewrite(keys: readonly string[], decide: (found: Entries) => Entries): Promise<void>;
}

/** `use` runs inside the last request's callback, while the transaction is sure to be active. */
function getEach(
  store: IDBObjectStore,
  keys: readonly string[],
  use: (found: Entries) => void,
): void {
  const requests = keys.map((key) => store.get(key));
  const finish = (): void => use(new Map(keys.map((key, index) => [key, requests[index].result])));
  const last = requests.at(-1);
  if (last) last.onsuccess = finish;
  else finish();
}

export function connect(): Database {
  let useStore: UseStore | null = null;
  let connection: IDBDatabase | null = null;

  function disconnect(): void {
    connection?.close();
    useStore = connection = null;
  }

  type Work = (store: IDBObjectStore, fail: (error: unknown) => void) => void;

  function attempt(mode: IDBTransactionMode, work: Work): Promise<void> {
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<void>((resolve, reject) => {
      let transaction: IDBTransaction | null = null;
      let failed = false;
      const fail = (error: unknown): void => {
        failed = true;
        try {
          transaction?.abort();
          reject(error);
        } catch {
          // It is already ending, and will report how.
        }
      };
      timer = setTimeout(() => fail(new DOMException('No answer.', 'TimeoutError')), PATIENCE);
      useStore ??= createStore(DATABASE_NAME, STORE_NAME);
      useStore(mode, (store) => {
        if (failed) return;
        const begun = (transaction = store.transaction);
        connection = begun.db;
        // Otherwise this tab would block a newer release from upgrading the database.
        connection.onversionchange = disconnect;
        begun.oncomplete = () => resolve();
        begun.onabort = () => reject(begun.error);
        work(store, fail);
      }).catch(reject);
    }).finally(() => clearTimeout(timer));
  }

  /** A connection can close without a word, and only a new one recovers from that. */
  async function transact(mode: IDBTransactionMode, work: Work): Promise<void> {
    try {
      await attempt(mode, work);
    } catch (error) {
      disconnect();
      if (nameOf(error) === 'TimeoutError') throw error;
      await attempt(mode, work);
    }
  }

  return {
    async read(keys) {
      let entries: Entries = new Map();
      await transact('readonly', (store, fail) => {
        const take = (names: readonly string[]): void =>
          getEach(store, names, (found) => (entries = found));
        if (keys !== 'all') return take(keys);
        promisifyRequest(store.getAllKeys())
          .then((all) => take(all.map(String)))
          .catch(fail);
      });
      return entries;
    },
    rewrite: (keys, decide) =>
      transact('readwrite', (store, fail) =>
        getEach(store, keys, (found) => {
          try {
            for (const [key, value] of decide(found)) {
              if (value === undefined) store.delete(key);
              else store.put(value, key);
            }
          } catch (error) {
            fail(error);
          }
        }),
      ),
  };
}

export function nameOf(error: unknown): string | undefined {
  return (error as Error | null)?.name;
}
