import { beforeEach, describe, expect, it, vi } from 'vitest';
import { classic } from '../../../src/modes/arcade/rules/classic';
import { zen } from '../../../src/modes/arcade/rules/zen';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { DEFAULT_SETTINGS } from '../../../src/platform/profile/settings';
import { CHUNK_LENGTH } from '../../../src/platform/storage/saved-game';
import { begin, freshBrowser, nextSwap, openTab, play, RANKED, resume, send, stored } from './tabs';

beforeEach(freshBrowser);

describe('a first visit', () => {
  it('starts empty, with nothing to report', async () => {
    const { store } = await openTab();
    expect(store.getSnapshot()).toMatchObject({ lastSlot: null, fault: null, warnings: [] });
    expect(store.getSnapshot().profile).toEqual(EMPTY_PROFILE);
    expect(await resume(store, 'classic')).toBeNull();
  });
});

describe('coming back', () => {
  it('finds one game for each mode, and the last one played', async () => {
    const { store } = await openTab();
    const long = await begin(store, 'zen');
    const commands = await play(long, 150);
    const timed = await begin(store, 'timed');
    await play(timed, 2);
    timed.saveClock(1234);
    await store.flush();

    const { store: later } = await openTab();
    expect(later.getSnapshot().lastSlot).toBe('timed');
    expect(later.getSnapshot().profile).toEqual(store.getSnapshot().profile);
    const clocked = await resume(later, 'timed');
    expect(clocked.game).toEqual(timed.game);
    expect(clocked).toMatchObject({ clockSpent: 1234 });
    const resumed = await resume(later, 'zen');
    expect(resumed.game).toEqual(long.game);
    expect(await resumed.commands()).toEqual(commands);
  });

  it('keeps the best chain of all time, and starts that of the session afresh', async () => {
    const { store } = await openTab();
    const journal = await begin(store, 'zen');
    await play(journal, 30);
    await store.flush();
    expect(store.getSnapshot().sessionBestChain).toBe(journal.game.bestChain);

    const later = (await openTab()).store.getSnapshot();
    expect(later.sessionBestChain).toBe(0);
    expect(later.profile.bestChain).toBe(journal.game.bestChain);
  });

  it('finishes a command that was accepted as the page closed', async () => {
    const tab = await openTab();
    const journal = await begin(tab.store, 'classic');
    const [first] = await play(journal, 1);
    const command = await nextSwap(journal);
    journal.accept(command);
    tab.close();

    const resumed = await resume((await openTab()).store, 'classic');
    expect(await resumed.commands()).toEqual([first, command]);
    expect(resumed).toMatchObject({ pending: null, game: { moves: 2 } });
    expect(localStorage.length).toBe(0);
  });

  it('counts a move once when the page closed without learning that it was stored', async () => {
    const tab = await openTab();
    const journal = await begin(tab.store, 'classic');
    await tab.store.flush();
    tab.missNextAnswer();
    await play(journal, 1);
    await vi.waitFor(async () => expect((await stored()).classic.data.length).toBe(1), 60_000);
    await play(journal, 1);
    tab.close();

    const { store } = await openTab();
    expect((await resume(store, 'classic')).game).toEqual(journal.game);
    expect(store.getSnapshot().profile.totals.moves).toBe(2);
  });

  it('finds a game and a profile that agree after the process was killed', async () => {
    const tab = await openTab();
    const journal = await begin(tab.store, 'classic');
    await play(journal, 3);
    await tab.store.flush();
    await play(journal, 1);
    tab.kill();

    const { store } = await openTab();
    expect((await resume(store, 'classic')).game.moves).toBe(3);
    expect(store.getSnapshot().profile.totals.moves).toBe(3);
  });
});

describe('a new game', () => {
  it('leaves only the listing of the old one behind, and the old journal can write no more', async () => {
    const { store } = await openTab();
    const old = await begin(store, 'zen');
    await play(old, 70);
    await store.flush();
    const next = await begin(store, 'zen', { seed: 'next' });
    await play(old, 1);
    await store.flush();

    const records = await stored();
    expect(Object.keys(records).sort()).toEqual([
      'lastSlot',
      `past:${records.pastGames.data[0].id}`,
      'pastGames',
      'profile',
      'zen',
    ]);
    expect(records.zen.data.game).toEqual(next.game);
    expect(records.profile.data.totals.moves).toBe(70);
  });

  it('may be of any mode in the slot for challenges', async () => {
    const { store } = await openTab();
    await resume(store, 'challenge');
    store.begin('challenge', classic.start('rival'), { ...RANKED, challenge: 'v=1' });
    expect((await resume(store, 'challenge')).origin.challenge).toBe('v=1');
  });
});

it('knows of an unfinished challenge from the start, until it ends', async () => {
  const earlier = (await openTab()).store;
  await resume(earlier, 'challenge');
  earlier.begin('challenge', zen.start('rival'), { ranked: false, challenge: 'v=1' });
  await earlier.flush();

  const { store } = await openTab();
  expect(store.getSnapshot().inProgress.challenge.challenge).toBe('v=1');
  await send(await resume(store, 'challenge'), { type: 'finish' });
  expect(store.getSnapshot().inProgress.challenge).toBeUndefined();
});

describe('settings', () => {
  it('show at once, and are kept even when they come in a reactive proxy', async () => {
    const { store } = await openTab();
    const listener = vi.fn();
    store.subscribe(listener);
    store.changeSettings(new Proxy({ speed: 'fast', seen: new Proxy(['swap'], {}) }, {}));
    expect(listener).toHaveBeenCalledOnce();
    await store.flush();

    const { settings } = (await openTab()).store.getSnapshot();
    expect(settings).toEqual({ ...DEFAULT_SETTINGS, speed: 'fast', seen: ['swap'] });
  });

  it('take no value that could not be read back', async () => {
    const { store } = await openTab();
    store.changeSettings({ musicVolume: NaN });
    expect(store.getSnapshot().settings).toEqual(DEFAULT_SETTINGS);
  });

  it('stay the same object through play, so nothing that watches them runs again', async () => {
    const { store } = await openTab();
    store.changeSettings({ shake: false });
    const { settings } = store.getSnapshot();
    await play(await begin(store, 'classic'), 2);
    await store.flush();
    expect(store.getSnapshot().settings).toBe(settings);
  });
});

it('plays on in memory in a browser with no IndexedDB', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const { store } = await openTab();
  const journal = await begin(store, 'zen');
  const commands = await play(journal, 70);
  await begin(store, 'classic');

  const resumed = await resume(store, 'zen');
  expect(resumed.game).toEqual(journal.game);
  expect(await resumed.commands()).toEqual(commands);
  expect(store.getSnapshot()).toMatchObject({ fault: 'unavailable', warnings: [] });
  expect(store.getSnapshot().profile.totals.moves).toBe(70);
});

it(
  'moves no more data to resume and save a long game than a short one',
  { tags: 'long' },
  async () => {
    async function bytesAfter(moves) {
      freshBrowser();
      const earlier = (await openTab()).store;
      await play(await begin(earlier, 'zen'), moves);
      await earlier.flush();

      const [get, put] = ['get', 'put'].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
      const { store } = await openTab();
      await play(await resume(store, 'zen'), 1);
      await store.flush();
      return JSON.stringify([get.mock.results.map(({ value }) => value.result), put.mock.calls])
        .length;
    }
    const [short, long] = [await bytesAfter(2 * CHUNK_LENGTH), await bytesAfter(20 * CHUNK_LENGTH)];
    // Larger numbers and a few more achievements are all that grows.
    expect(long / short).toBeLessThan(1.25);
  },
);
