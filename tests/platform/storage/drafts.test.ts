import { beforeEach, expect, it } from 'vitest';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { importBackup } from '../../../src/platform/storage/import-backup';
import { freshBrowser, openTab } from './tabs';

beforeEach(freshBrowser);

const draft = (setup) => ({ mode: 'level', setup, edited: 1 });
const setupsIn = (store) =>
  Object.values(store.getSnapshot().drafts)
    .map(({ setup }) => setup)
    .sort();

async function backupOf(drafts) {
  const { store } = await openTab();
  store.changeDrafts(drafts);
  const { text, gaps } = await exportBackup(store, new Date());
  expect(gaps).toEqual([]);
  await freshBrowser();
  return readBackup(new Blob([text]));
}

it('keeps what two tabs each make and delete', async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.store.changeDrafts({ a: draft('one'), b: draft('two') });
  await first.store.flush();
  second.store.changeDrafts({ c: draft('three') });
  first.store.changeDrafts({ a: null });
  await Promise.all([first.store.flush(), second.store.flush()]);

  expect(setupsIn((await openTab()).store)).toEqual(['three', 'two']);
});

it('merges a backup’s drafts once, and keeps both versions of one that differs', async () => {
  const backup = await backupOf({ a: draft('theirs'), b: draft('same'), c: draft('new') });
  const { store } = await openTab();
  store.changeDrafts({ a: draft('ours'), z: draft('same') });

  await importBackup(store, backup, 'merge');
  await importBackup(store, backup, 'merge');

  expect(setupsIn(store)).toEqual(['new', 'ours', 'same', 'theirs']);
  expect(store.getSnapshot().drafts.a.setup).toBe('ours');
});

it('replaces them with a backup’s, unless that is from before the Workshop', async () => {
  const backup = await backupOf({ a: draft('theirs') });
  const { store } = await openTab();
  store.changeDrafts({ z: draft('ours') });

  await importBackup(store, { ...backup, drafts: undefined }, 'replace');
  expect(setupsIn(store)).toEqual(['ours']);
  await importBackup(store, backup, 'replace');
  expect(setupsIn(store)).toEqual(['theirs']);
});
