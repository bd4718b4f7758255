/** A page that is hidden, put in the back-forward cache, or robbed of its site data. */
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { begin, eraseSiteData, fillDisk, freshBrowser, nextSwap, openTab, play } from './tabs';
import { provideWebLocks, resume, stored } from './tabs';

beforeEach(freshBrowser);

function setHidden({ page }, hidden) {
  vi.stubGlobal('document', { hidden });
  page.dispatchEvent(new Event('visibilitychange'));
  vi.stubGlobal('document', { hidden: false });
}

describe('a hidden page', () => {
  it('loses nothing when it is killed, not even what it queued while hidden', async () => {
    const tab = await openTab();
    const journal = await begin(tab.store, 'timed');
    const makeRoom = fillDisk();
    await play(journal, 2);
    setHidden(tab, true);
    journal.saveClock(1234);
    await tab.store.flush();
    tab.kill();
    makeRoom();

    const { store } = await openTab();
    const resumed = await resume(store, 'timed');
    expect(resumed.game).toEqual(journal.game);
    expect(resumed).toMatchObject({ clockSpent: 1234 });
    expect(store.getSnapshot().profile.totals.moves).toBe(2);
  });

  it('deletes the copy of its unsaved changes once they are stored', async () => {
    const tab = await openTab();
    tab.store.changeSettings({ muted: true });
    setHidden(tab, true);
    expect(localStorage.length).toBe(1);
    await tab.store.flush();
    expect(localStorage.length).toBe(0);
  });

  it('plays on, with each move counted once, after another tab has stored its unsaved changes', async () => {
    const [tab, onLost] = [await openTab(), vi.fn()];
    const journal = await begin(tab.store, 'zen', { onLost });
    const makeRoom = fillDisk();
    await play(journal, 2);
    setHidden(tab, true);
    await play(journal, 1);
    await tab.store.flush();
    makeRoom();
    await openTab();
    expect((await stored()).zen.data.length).toBe(3);

    setHidden(tab, false);
    await play(journal, 1);
    await tab.store.flush();
    expect(onLost).not.toHaveBeenCalled();
    const { zen, profile } = await stored();
    expect([zen.data.game, profile.data.totals.moves]).toEqual([journal.game, 4]);
  });
});

it('frees its game on leaving, and is told to open it again on coming back', async () => {
  provideWebLocks();
  const [tab, onLost] = [await openTab(), vi.fn()];
  await play(await begin(tab.store, 'zen', { onLost }), 1);
  tab.page.dispatchEvent(new Event('pagehide'));

  const other = (await openTab()).store;
  const journal = await resume(other, 'zen');
  await play(journal, 1);
  other.release();
  await other.flush();

  tab.page.dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));
  expect(onLost).toHaveBeenCalledExactlyOnceWith('outdated');
  expect((await resume(tab.store, 'zen')).game).toEqual(journal.game);
  expect(await other.open('zen', { takeOver: false, onLost })).toEqual({ type: 'elsewhere' });
});

describe('taking over', () => {
  beforeEach(provideWebLocks);

  it('in two tabs at once leaves one playing', async () => {
    const stores = [(await openTab()).store, (await openTab()).store];
    const openings = await Promise.all(
      stores.map((store) => store.open('zen', { takeOver: true, onLost() {} })),
    );
    expect(openings.map(({ type }) => type)).toEqual(['elsewhere', 'free']);
  });

  it('opens the game again if the other tab’s last write lands late', async () => {
    const [first, second] = [(await openTab()).store, (await openTab()).store];
    const journal = await begin(first, 'zen');
    await play(journal, 1);
    await first.flush();
    const makeRoom = fillDisk();
    journal.accept(await nextSwap(journal));
    const onLost = vi.fn();
    const taken = await second.open('zen', { takeOver: true, onLost });
    makeRoom();
    await first.flush();

    await play(taken.journal, 1);
    await second.flush();
    expect(onLost).toHaveBeenCalledExactlyOnceWith('outdated');
    expect((await resume(second, 'zen')).pending).toEqual(journal.pending);
  });
});

it.each([
  ['the next move', () => {}],
  ['the focus', (page) => page.dispatchEvent(new Event('focus'))],
])('stores all that it holds again when %s finds the site’s data cleared', async (_, notice) => {
  const { store, page } = await openTab();
  const classic = await begin(store, 'classic');
  await play(classic, 1);
  store.changeSettings({ speed: 'fast' });
  const journal = await begin(store, 'zen');
  const commands = await play(journal, 70);
  await store.flush();
  await eraseSiteData();
  notice(page);
  await store.flush();
  commands.push(...(await play(journal, 1)));
  await store.flush();

  const later = (await openTab()).store;
  expect(later.getSnapshot()).toMatchObject({
    profile: { totals: { moves: 72 } },
    settings: { speed: 'fast' },
    lastSlot: 'zen',
  });
  expect(await (await resume(later, 'zen')).commands()).toEqual(commands);
  expect((await resume(later, 'classic')).game).toEqual(classic.game);
});

it('can open its game again from inside the news that it was lost', async () => {
  provideWebLocks();
  const { store, page } = await openTab();
  let reopened;
  const journal = await begin(store, 'zen', { onLost: () => (reopened = resume(store, 'zen')) });
  await play(journal, 1);
  page.dispatchEvent(new Event('pagehide'));
  page.dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));
  expect((await reopened).game).toEqual(journal.game);
});
