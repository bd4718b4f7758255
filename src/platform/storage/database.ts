/** Opens the database, with a time-out and a retry. A call that fails has written nothing. */
import { createStore, type UseStore } from 'idb-keyval';

export const DATABASE_NAME = 'gemmatch';
export const STORE_NAME = 'records';

/** Safari sometimes never answers `indexedDB.open`. Each of the two attempts gets half of this. */
export const CONNECT_TIMEOUT = 5000;

/** For a transaction that has started. A large backup takes a slow phone a while. */
const TRANSACTION_TIMEOUT = 120_000;

export type Entries = ReadonlyMap<string, unknown>;

export type Keys = readonly string[] | 'all';

type Use = (found: Entries, store: IDBObjectStore) => void;

export interface Database {
  read(keys: Keys): Promise<Entries>;
  /** Reads, then writes what `decide` returns, in one transaction. Undefined deletes a key. */
  rewrite(keys: Keys, decide: (found: Entries) => Entries): Promise<void>;
}

const nameOf = (error: unknown): string | undefined => (error as Error | null)?.name;

/** Whether the fault lies in what was written, so that no later try can succeed. */
export function isUnstorable(error: unknown): boolean {
  return ['DataCloneError', 'DataError', 'RangeError'].includes(nameOf(error) ?? '');
}

/** `use` runs inside the last request's callback, while the transaction is sure to be active. */
function getEach(store: IDBObjectStore, keys: Keys, use: (found: Entries) => void): void {
  if (keys === 'all') {
    const allKeys = store.getAllKeys();
    allKeys.onsuccess = () => getEach(store, allKeys.result.map(String), use);
    return;
  }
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

  function attempt(mode: IDBTransactionMode, keys: Keys, use: Use): Promise<void> {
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
      const setDeadline = (wait: number): void => {
        clearTimeout(timer);
        timer = setTimeout(() => fail(new DOMException('No answer.', 'TimeoutError')), wait);
      };
      setDeadline(CONNECT_TIMEOUT / 2);
      useStore ??= createStore(DATABASE_NAME, STORE_NAME);
      useStore(mode, (store) => {
        if (failed) return;
        const begun = (transaction = store.transaction);
        connection = begun.db;
        // Otherwise this tab would block a newer release from upgrading the database.
        connection.onversionchange = disconnect;
        begun.oncomplete = () => resolve();
        begun.onabort = () => reject(begun.error);
        // Requests are answered in order, so this one's answer shows that the transaction has started.
        store.getKey('').onsuccess = () => setDeadline(TRANSACTION_TIMEOUT);
        getEach(store, keys, (found) => {
          try {
            use(found, store);
          } catch (error) {
            fail(error);
          }
        });
      }).catch(reject);
    }).finally(() => clearTimeout(timer));
  }

  /** A connection can close with no event, or never open, so the retry uses a new one. */
  async function transact(mode: IDBTransactionMode, keys: Keys, use: Use): Promise<void> {
    try {
      await attempt(mode, keys, use);
    } catch {
      disconnect();
      await attempt(mode, keys, use).catch((error) => {
        disconnect();
        throw error;
      });
    }
  }

  return {
    async read(keys) {
      let entries: Entries = new Map();
      await transact('readonly', keys, (found) => (entries = found));
      return entries;
    },
    rewrite: (keys, decide) =>
      transact('readwrite', keys, (found, store) => {
        for (const [key, value] of decide(found)) {
          if (value === undefined) store.delete(key);
          else store.put(value, key);
        }
      }),
  };
}
