import { beforeEach, describe, expect, it, vi } from 'vitest';
import { classic } from '../../../src/modes/arcade/rules/classic';
import { CHUNK_LENGTH } from '../../../src/platform/storage/saved-game';
import { begin, freshBrowser, nextSwap, openTab, plant, play, provideWebLocks } from './tabs';
import { RANKED, resume, stored } from './tabs';

beforeEach(freshBrowser);

async function twoStores() {
  return [(await openTab()).store, (await openTab()).store];
}

describe('with Web Locks', () => {
  beforeEach(provideWebLocks);

  it('lets one tab play a mode, and tells the other that it is elsewhere', async () => {
    const [first, second] = await twoStores();
    await begin(first, 'classic');
    const options = { takeOver: false, onLost() {} };
    expect(await second.open('classic', options)).toEqual({ type: 'elsewhere' });
    expect((await second.open('zen', options)).type).toBe('free');
  });

  it('hands over a game in mid-cascade, and counts that move once', async () => {
    const [first, second] = await twoStores();
    const onLost = vi.fn();
    const journal = await begin(first, 'classic', { onLost });
    const command = await nextSwap(journal);
    journal.accept(command);
    await first.flush();

    const taken = await second.open('classic', { takeOver: true, onLost() {} });
    expect(onLost).toHaveBeenCalledOnce();
    expect(await taken.journal.commands()).toEqual([command]);
    await play(journal, 1);
    await Promise.all([first.flush(), second.flush()]);
    expect((await stored()).profile.data.totals.moves).toBe(1);
  });

  it('frees a slot, with its last move stored, when the tab leaves it', async () => {
    const [first, second] = await twoStores();
    const journal = await begin(first, 'classic');
    await play(journal, 2);
    await resume(first, 'zen');
    expect((await resume(second, 'classic')).game).toEqual(journal.game);
  });

  it('holds only the last of several slots that were opened in a hurry', async () => {
    const [first, second] = await twoStores();
    await Promise.all(['classic', 'zen', 'timed'].map((slot) => resume(first, slot)));
    const typeOf = async (slot) => (await second.open(slot, { takeOver: false, onLost() {} })).type;
    expect([await typeOf('classic'), await typeOf('zen'), await typeOf('timed')]).toEqual([
      'free',
      'free',
      'elsewhere',
    ]);
  });
});

describe('without Web Locks', () => {
  it('lets the later tab play, and tells the earlier one', async () => {
    vi.stubGlobal('window', { BroadcastChannel });
    const [first, second] = await twoStores();
    const lost = new Promise((onLost) => resume(first, 'classic', onLost));
    await resume(second, 'zen');
    const onLost = vi.fn();
    await resume(second, 'classic', onLost);
    await lost;
    expect(onLost).not.toHaveBeenCalled();
    second.release();
    await second.flush();
  });

  it.each([
    ['a move', (store, journal) => play(journal, 3)],
    ['a new game', (store, { game }) => store.begin('classic', game, { ranked: true })],
  ])('refuses %s from a tab that has fallen behind unawares', async (_, act) => {
    const [older, newer] = await twoStores();
    const onLost = vi.fn();
    const stale = await begin(older, 'classic', { onLost });
    await older.flush();
    const current = await resume(newer, 'classic');
    await play(current, 2);
    await newer.flush();

    await act(older, stale);
    await older.flush();
    expect(onLost).toHaveBeenCalledOnce();
    expect((await resume(older, 'classic')).game).toEqual(current.game);
    expect(older.getSnapshot().profile.totals.moves).toBe(2);
    expect((await stored()).profile.data.totals.moves).toBe(2);
  });
});

describe('when two tabs deal before either has stored its game', () => {
  const deal = (store, seed) => store.begin('classic', classic.start(seed), RANKED);

  it.each([
    ['first', ['idle', 'played']],
    ['last', ['played', 'idle']],
  ])('keeps the game that is played, when the idle one is stored %s', async (_, order) => {
    const [idle, played] = await twoStores();
    const onLost = vi.fn();
    await resume(idle, 'classic');
    await resume(played, 'classic', onLost);
    const journals = {};
    for (const name of order) {
      const store = { idle, played }[name];
      journals[name] = deal(store, name);
      await store.flush();
    }

    await play(journals.played, 2);
    await played.flush();
    expect(onLost).not.toHaveBeenCalled();
    expect((await resume(idle, 'classic')).game).toEqual(journals.played.game);
    expect((await stored()).profile.data.totals.moves).toBe(2);
  });

  it('keeps a first move that is still resolving', async () => {
    const [late, played] = await twoStores();
    await resume(late, 'classic');
    const journal = await begin(played, 'classic');
    const command = await nextSwap(journal);
    journal.accept(command);
    await played.flush();

    deal(late, 'late');
    await late.flush();
    expect(await (await resume(late, 'classic')).commands()).toEqual([command]);
  });
});

it('does not bring back a long game whose log went when another tab dealt anew', async () => {
  const [stale, current] = await twoStores();
  const long = await begin(stale, 'zen');
  await play(long, CHUNK_LENGTH);
  await stale.flush();
  const fresh = await begin(current, 'zen', { seed: 'fresh' });
  await current.flush();

  await play(long, 1);
  await stale.flush();
  expect((await resume(stale, 'zen')).game).toEqual(fresh.game);
});

it('adds up what two tabs earn in different modes, and merges their settings', async () => {
  const tabs = [await openTab(), await openTab()];
  const [first, second] = tabs.map(({ store }) => store);
  const journals = [await begin(first, 'classic'), await begin(second, 'zen')];
  first.changeSettings({ shake: false });
  second.changeSettings({ speed: 'fast' });
  for (let round = 0; round < 5; round++) {
    await Promise.all(journals.map((journal) => play(journal, 1)));
    await Promise.all([first.flush(), second.flush()]);
  }

  tabs[0].page.dispatchEvent(new Event('focus'));
  await first.flush();
  expect(first.getSnapshot().profile.totals.moves).toBe(10);
  expect(first.getSnapshot().settings).toMatchObject({ shake: false, speed: 'fast' });
});

it('keeps a setting that a later release added', async () => {
  await plant('settings', { format: 1, data: { theme: 'dawn' } });
  const { store } = await openTab();
  store.changeSettings({ muted: true });
  await store.flush();
  expect((await stored()).settings.data).toMatchObject({ theme: 'dawn', muted: true });
});
