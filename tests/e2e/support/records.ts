import type { Page } from '@playwright/test';
import '../../../src/app/modes';
import { DATABASE_NAME, STORE_NAME } from '../../../src/platform/storage/database';

/** Writes straight into the database of a page that has opened the game. */
export async function putRecord(page: Page, key: string, record: object): Promise<void> {
  await page.evaluate(
    ([database, store, key, record]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(database);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(store, 'readwrite');
          transaction.objectStore(store).put(record, key);
          transaction.oncomplete = resolve;
        };
      }),
    [DATABASE_NAME, STORE_NAME, key, record] as const,
  );
}
