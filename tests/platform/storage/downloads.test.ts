/** Battle's schemas never arrive in this file. */
import { readFileSync } from 'node:fs';
import { beforeEach, expect, it, vi } from 'vitest';
import { battle } from '../../../src/modes/battle/rules/mode';
import { DownloadError } from '../../../src/platform/download';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { freshBrowser, openTab, plant, provideWebLocks, RANKED, resume, stored } from './tabs';

vi.mock('../../../src/modes/battle/save-schema', () => {
  throw new TypeError('Failed to fetch dynamically imported module.');
});

const sample = (name) => readFileSync(new URL(`samples/format-1/${name}`, import.meta.url));
const records = { battle: JSON.parse(sample('records.json')).battle };
let store;

beforeEach(async () => {
  freshBrowser();
  provideWebLocks();
  await plant('battle', records.battle);
  ({ store } = await openTab());
});

it('rejects the opening of a run, touches nothing, and holds no lock', async () => {
  await expect(resume(store, 'battle')).rejects.toBeInstanceOf(DownloadError);
  await store.flush();
  expect(await stored()).toEqual(records);
  expect(store.getSnapshot()).toMatchObject({ warnings: [], lastSlot: null });
  await expect(resume((await openTab()).store, 'battle')).rejects.toBeInstanceOf(DownloadError);
});

it('lets no new run replace the one that it could not open', async () => {
  await resume(store, 'battle').catch(() => {});
  store.begin('battle', battle.start('new', 'mage'), RANKED);
  await store.flush();
  expect(await stored()).toMatchObject(records);
});

it('neither exports without the run nor calls a backup with one damaged', async () => {
  await expect(exportBackup(store, new Date())).rejects.toBeInstanceOf(DownloadError);
  await expect(readBackup(new Blob([sample('backup.json')]))).rejects.toBeInstanceOf(DownloadError);
});
