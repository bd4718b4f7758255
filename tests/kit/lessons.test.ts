import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it, vi } from 'vitest';
import { isDue, markLearnt } from '../../src/kit/lessons';
import { openStore } from '../../src/platform/storage/store';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

it('keeps a lesson due until it is learnt, and remembers that on the next visit', async () => {
  const store = await openStore();
  expect(isDue(store.getSnapshot().settings, 'swap')).toBe(true);

  markLearnt(store, 'swap');
  await store.flush();

  const { settings } = (await openStore()).getSnapshot();
  expect(isDue(settings, 'swap')).toBe(false);
  expect(isDue(settings, 'level:frost')).toBe(true);
});

it('stores each name once, beside those learnt before', async () => {
  const store = await openStore();
  const change = vi.spyOn(store, 'changeSettings');
  for (const lesson of ['swap', 'level:frost', 'swap']) markLearnt(store, lesson);

  expect(store.getSnapshot().settings.seen).toEqual(['swap', 'level:frost']);
  expect(change).toHaveBeenCalledTimes(2);
});
