import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { waitFor } from 'xstate';
import { RETRY_WAIT } from '../../../machines/writer';
import { zen } from '../../../src/modes/arcade/rules/zen';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { DEFAULT_SETTINGS } from '../../../src/platform/profile/settings';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { CONNECT_TIMEOUT } from '../../../src/platform/storage/database';
import { readPastGames } from '../../../src/platform/storage/past-games';
import { begin, fillDisk, freshBrowser, nextSwap, openTab, plant, play, RANKED } from './tabs';
import { resume, setAside, stored, TODAY } from './tabs';

beforeEach(freshBrowser);
afterEach(() => vi.useRealTimers());

async function playEarlier(slot, moves) {
  const { store } = await openTab();
  const journal = await begin(store, slot);
  await play(journal, moves);
  await store.flush();
  return journal;
}

const refuseStorage = () =>
  vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
    throw new DOMException('Refused.', 'SecurityError');
  });

describe('a full disk', () => {
  it('lets play and export go on, and stores it all once there is room', async () => {
    const { store } = await openTab();
    const journal = await begin(store, 'zen');
    await store.flush();
    const makeRoom = fillDisk();
    const commands = await play(journal, 70);
    store.changeSettings({ flash: false });
    await store.flush();
    expect(store.getSnapshot().fault).toBe('full');
    expect((await stored()).zen.data.length).toBe(0);

    const backup = await readBackup(new Blob([(await exportBackup(store, new Date())).text]));
    expect(backup.games.zen.save.game).toEqual(journal.game);
    expect(backup.profile.totals.moves).toBe(70);

    makeRoom();
    commands.push(...(await play(journal, 1)));
    await store.flush();
    expect(store.getSnapshot().fault).toBeNull();
    const later = (await openTab()).store;
    expect(await (await resume(later, 'zen')).commands()).toEqual(commands);
    expect(later.getSnapshot().profile.totals.moves).toBe(71);
    expect(later.getSnapshot().settings.flash).toBe(false);
  });

  it('stores neither the game nor the profile if only one of them fits', async () => {
    const { store } = await openTab();
    const journal = await begin(store, 'classic');
    await play(journal, 1);
    await store.flush();
    const before = await stored();
    fillDisk((key) => key === 'classic');
    await play(journal, 1);
    await store.flush();
    expect(await stored()).toEqual(before);
  });

  it('is tried again by itself, with no further move', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { store } = await openTab();
    const makeRoom = fillDisk();
    store.changeSettings({ shake: false });
    await store.flush();
    makeRoom();
    const recovered = new Promise((resolve) => store.subscribe(resolve));
    vi.advanceTimersByTime(RETRY_WAIT);
    await recovered;
    expect((await stored()).settings.data.shake).toBe(false);
  });

  it('loses nothing to a reload', async () => {
    const tab = await openTab();
    const journal = await begin(tab.store, 'classic');
    fillDisk();
    await play(journal, 4);
    await tab.store.flush();
    tab.close();

    const { store } = await openTab();
    expect((await resume(store, 'classic')).game).toEqual(journal.game);
    expect(store.getSnapshot().profile.totals.moves).toBe(4);
  });
});

it('opens a new connection when the old one has closed without a word', async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const { store } = await openTab();
  const journal = await begin(store, 'classic');
  await store.flush();
  transaction.mock.contexts.forEach((connection) => connection.close());
  await play(journal, 1);
  await store.flush();
  expect(store.getSnapshot().fault).toBeNull();
  expect((await stored()).classic.data.game).toEqual(journal.game);
});

it('gives up on a database that never answers, and waits for it only once', async () => {
  vi.useFakeTimers();
  vi.spyOn(indexedDB, 'open').mockReturnValue({});
  const opening = openTab();
  await vi.advanceTimersByTimeAsync(CONNECT_TIMEOUT);
  const { store } = await opening;
  expect(store.getSnapshot().fault).toBe('unavailable');
  expect((await begin(store, 'classic')).game.moves).toBe(0);
});

describe('a read that fails', () => {
  async function storeSettings() {
    await playEarlier('classic', 2);
    const { store } = await openTab();
    store.changeSettings({ muted: true, seen: ['swap', 'backup'] });
    await store.flush();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  }

  const STORED = { fault: null, settings: { muted: true }, profile: { totals: { moves: 2 } } };

  it('is tried on a new connection before the game starts, if the first never opens', async () => {
    await storeSettings();
    vi.spyOn(indexedDB, 'open').mockReturnValueOnce({});
    const opening = openTab();
    await vi.advanceTimersByTimeAsync(CONNECT_TIMEOUT / 2);
    expect((await opening).store.getSnapshot()).toMatchObject(STORED);
  });

  it('is tried again by itself, though nothing is waiting to be written', async () => {
    await storeSettings();
    const refusal = refuseStorage();
    const { store } = await openTab();
    refusal.mockRestore();
    vi.advanceTimersByTime(RETRY_WAIT);
    await waitFor(store.writer, (state) => state.matches({ database: 'idle' }));
    expect(store.getSnapshot()).toMatchObject(STORED);
  });

  it('leaves the prompts that were seen, when another is seen meanwhile', async () => {
    await storeSettings();
    const refusal = refuseStorage();
    const { store } = await openTab();
    store.changeSettings({ seen: ['frost'] });
    refusal.mockRestore();
    await store.flush();
    expect((await stored()).settings.data.seen).toEqual(['swap', 'backup', 'frost']);
  });
});

describe('storage that comes back holding a game', () => {
  async function playWithoutStorage(...games) {
    const refusal = refuseStorage();
    const { store } = await openTab();
    const onLost = vi.fn();
    let journal;
    for (const moves of games) {
      journal = await begin(store, 'classic', { seed: 'meanwhile', onLost });
      await play(journal, moves);
    }
    await store.flush();
    refusal.mockRestore();
    await store.flush();
    return { store, journal, onLost };
  }

  const openClassic = (store) => store.open('classic', { takeOver: false, onLost() {} });

  it('keeps both games for a later page too, and adds up both profiles', async () => {
    const earlier = await playEarlier('classic', 5);
    const { journal, onLost } = await playWithoutStorage(2, 3);
    expect(onLost).toHaveBeenCalledExactlyOnceWith('recovered');

    const { store } = await openTab();
    const opening = await openClassic(store);
    expect([opening.journal.game, opening.second.game]).toEqual([earlier.game, journal.game]);
    expect(store.getSnapshot().profile.totals.moves).toBe(10);
    expect(await setAside()).toEqual([]);
  });

  it.each(['stored', 'second'])(
    'goes on with the %s game if it is chosen, and lists the other',
    async (kept) => {
      const earlier = await playEarlier('classic', 4);
      const { store, journal } = await playWithoutStorage(3);
      const [staying, leaving] = kept === 'stored' ? [earlier, journal] : [journal, earlier];
      await (await openClassic(store)).actions.choose(kept);

      const opening = await openClassic(store);
      expect([opening.journal.game, opening.second]).toEqual([staying.game, null]);
      expect(await opening.journal.commands()).toHaveLength(staying.length);
      const { games } = await readPastGames(store, TODAY);
      expect(games).toMatchObject([{ seed: leaving.game.seed, score: leaving.game.score }]);
    },
  );

  it('finishes the move that was under way as storage came back', async () => {
    await playEarlier('classic', 1);
    const refusal = refuseStorage();
    const { store } = await openTab();
    const journal = await begin(store, 'classic', { seed: 'meanwhile' });
    await store.flush();
    refusal.mockRestore();
    journal.accept(await nextSwap(journal));
    await store.flush();
    expect((await openClassic(store)).second).toMatchObject({ length: 1, pending: null });
    expect(store.getSnapshot().profile.totals.moves).toBe(2);
  });

  it('stores the game played meanwhile if the other is a deal that nobody touched', async () => {
    await playEarlier('classic', 0);
    const { journal, onLost } = await playWithoutStorage(3);
    expect(onLost).not.toHaveBeenCalled();
    expect((await stored()).classic.data.game).toEqual(journal.game);
  });
});

it('waits for a write that is slow but under way', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { store } = await openTab();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    queueMicrotask(() => vi.advanceTimersByTime(3 * CONNECT_TIMEOUT));
    return put.call(this, value, key);
  });
  store.changeSettings({ muted: true });
  await store.flush();
  expect(store.getSnapshot().fault).toBeNull();
  expect((await stored()).settings.data.muted).toBe(true);
});

it('sets aside a change that can never be stored, and stores those around it', async () => {
  const { store } = await openTab();
  const journal = await begin(store, 'zen');
  fillDisk((key) => key === 'settings', 'DataCloneError');
  store.changeSettings({ muted: true });
  await play(journal, 2);
  await store.flush();
  expect((await stored()).zen.data.game).toEqual(journal.game);
  expect((await setAside()).map((text) => JSON.parse(text).settings)).toEqual([{ muted: true }]);
  expect(store.getSnapshot()).toMatchObject({
    fault: null,
    settings: { muted: false },
    warnings: [{ type: 'unstorable', record: 'settings' }],
  });
});

describe('a damaged save', () => {
  const withGame = (change) => (record) => ({
    ...record,
    data: { ...record.data, game: { ...record.data.game, ...change(record.data.game) } },
  });

  it.each([
    ['is not a record', () => 'junk'],
    ['is null', () => null],
    ['has no format', (record) => ({ ...record, format: undefined })],
    ['lacks a tile', withGame(({ board }) => ({ board: board.slice(1) }))],
    ['holds a tile twice', withGame(({ board }) => ({ board: board.with(0, board[1]) }))],
    ['would reuse an id', withGame(() => ({ nextTileId: 3 }))],
    ['has a score in words', withGame(() => ({ score: 'many' }))],
    ['is of another mode', withGame(() => ({ mode: 'daily' }))],
    [
      'has a dead stream',
      withGame(({ streams }) => ({ streams: { ...streams, deal: [0, 0, 0, 0] } })),
    ],
  ])('that %s is set aside, and the others load', async (_, damage) => {
    const other = await playEarlier('zen', 2);
    await playEarlier('classic', 2);
    const broken = damage((await stored()).classic);
    await plant('classic', broken);

    const { store } = await openTab();
    expect(await resume(store, 'classic')).toBeNull();
    const fresh = await begin(store, 'classic', { seed: 'fresh' });
    expect((await resume(store, 'zen')).game).toEqual(other.game);
    expect(store.getSnapshot().warnings).toEqual([{ type: 'damaged', record: 'classic' }]);
    expect(store.getSnapshot().profile.totals.moves).toBe(4);
    expect(await setAside()).toEqual([broken]);
    expect((await stored()).classic.data.game).toEqual(fresh.game);
  });

  it('goes on if only its earlier moves are unreadable, and gives none of them', async () => {
    const earlier = await playEarlier('zen', 70);
    await plant(
      Object.keys(await stored()).find((key) => key.startsWith('log:')),
      'junk',
    );

    const { store } = await openTab();
    const journal = await resume(store, 'zen');
    expect(journal.game).toEqual(earlier.game);
    expect(await journal.commands()).toEqual([]);
    expect(store.getSnapshot().warnings).toEqual([{ type: 'history', record: 'zen' }]);
  });
});

it.each([
  ['profile', EMPTY_PROFILE],
  ['settings', DEFAULT_SETTINGS],
])('sets a damaged %s aside, and says so only once', async (record, fallback) => {
  const earlier = await playEarlier('classic', 2);
  const broken = { format: 1, data: { bestChain: -1, speed: 'warp' } };
  await plant(record, broken);

  const { store } = await openTab();
  expect(store.getSnapshot()[record]).toEqual(fallback);
  expect(store.getSnapshot().warnings).toEqual([{ type: 'damaged', record }]);
  expect((await resume(store, 'classic')).game).toEqual(earlier.game);
  expect(await setAside()).toEqual([broken]);
  expect((await openTab()).store.getSnapshot().warnings).toEqual([]);
});

it('leaves what a newer version wrote untouched, and plays on in memory', async () => {
  const newer = {
    profile: { format: 99, data: 'a new shape' },
    settings: { format: 99, data: [] },
    classic: { format: 1, revision: 'x', data: { game: { rules: 2 } } },
  };
  for (const [key, value] of Object.entries(newer)) await plant(key, value);

  const { store } = await openTab();
  const journal = await begin(store, 'classic');
  await play(journal, 2);
  store.changeSettings({ muted: true });
  await store.flush();
  expect(await stored()).toMatchObject(newer);
  expect(await setAside()).toEqual([]);
  expect(store.getSnapshot().warnings).toEqual(
    Object.keys(newer).map((record) => ({ type: 'newer', record })),
  );
  expect((await resume(store, 'classic')).game).toEqual(journal.game);
  expect(store.getSnapshot().settings.muted).toBe(true);
  expect(Object.keys(await stored()).sort()).toEqual([
    'classic',
    'lastSlot',
    'profile',
    'settings',
  ]);
});

it.each([
  ['battle', '"kind":"mage"', '"kind":"bard"'],
  ['battle', '"tail":[', '"tail":[{"type":"cast","ability":"sing"}'],
  ['challenge', '"mode":"battle"', '"mode":"puzzle"'],
])('takes a %s with %s changed to %s for a newer version’s', async (slot, from, to) => {
  const earlier = (await openTab()).store;
  await begin(earlier, 'battle', { origin: { ranked: true, setup: 'mage' } });
  await earlier.flush();
  const newer = JSON.parse(JSON.stringify((await stored()).battle).replace(from, to));
  await plant(slot, newer);

  const { store } = await openTab();
  expect(await resume(store, slot)).toBeNull();
  await play(store.begin(slot, zen.start('seed'), RANKED), 70);
  await store.flush();
  expect(store.getSnapshot().warnings).toEqual([{ type: 'newer', record: slot }]);
  const records = await stored();
  expect(records[slot]).toEqual(newer);
  expect(Object.keys(records).filter((key) => /^(aside|log):/.test(key))).toEqual([]);
});

it('leaves a newer version’s unsaved changes for that version', async () => {
  localStorage.setItem('gemmatch:unsaved:99:other', '[{"type":"lastSlot","slot":"zen"}]');
  expect((await openTab()).store.getSnapshot().lastSlot).toBeNull();
  expect(localStorage.length).toBe(1);
});

it.each([
  '{',
  '7',
  '[null]',
  '[{"type":"save"}]',
  '[{"type":"other"}]',
  '[{"type":"gain","profile":{"totals":{"moves":"x"}}}]',
])('is not blocked or misled by unsaved changes that read %s', async (text) => {
  await playEarlier('classic', 1);
  localStorage.setItem('gemmatch:unsaved:1:other', text);
  const { store } = await openTab();
  await play(await resume(store, 'classic'), 1);
  await store.flush();
  expect(store.getSnapshot()).toMatchObject({ fault: null, warnings: [] });
  expect((await stored()).profile.data.totals.moves).toBe(2);
});
