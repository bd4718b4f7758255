import { beforeEach, expect, test, vi } from 'vitest';
import { CATCH_UP, catchUp, keepReview } from '../../src/coach/keep';
import { loadLogics, offersFor } from '../../src/coach/offers';
import { lessonAt } from '../../src/coach/lessons';
import { reviewGame } from '../../src/coach/review';
import { zen } from '../../src/modes/arcade/rules/zen';
import { pastKey } from '../../src/platform/storage/format';
import { readPastGames } from '../../src/platform/storage/past-games';
import type { Store } from '../../src/platform/storage/store';
import { playedGame } from '../platform/links/games';
import { begin, freshBrowser, openTab, plant, play, send, TODAY } from '../platform/storage/tabs';
import { EagerWorker, FakeWorker } from './ui/fake-worker';

beforeEach(() => {
  freshBrowser();
  vi.stubGlobal('Worker', EagerWorker);
});

const keptIn = (store: Store) => Object.values(store.getSnapshot().profile.reviews);
const visit = (store: Store) => catchUp(store, TODAY, new AbortController().signal);

async function finishGame(store: Store, seed: string) {
  const journal = await begin(store, 'zen', { seed });
  const commands = await play(journal, 1);
  await send(journal, { type: 'finish' });
  return { mode: 'zen', seed, commands };
}

test('a visit reviews only so many games, the newest first, and none twice', async () => {
  const { store } = await openTab();
  for (let game = 0; game <= CATCH_UP.games; game++) await finishGame(store, `game ${game}`);

  await visit(store);
  expect(keptIn(store)).toHaveLength(CATCH_UP.games);
  expect(keptIn(store).map(({ seed }) => seed)).not.toContain('game 0');

  await visit(store);
  await visit(store);
  expect(keptIn(store)).toHaveLength(CATCH_UP.games + 1);
  expect(FakeWorker.latest.started).toHaveLength(CATCH_UP.games + 1);
});

test('a game that cannot be read holds up no other', async () => {
  const { store } = await openTab();
  for (const seed of ['sound', 'damaged']) await finishGame(store, seed);
  await store.flush();
  await plant(pastKey((await readPastGames(store, TODAY)).games[0].id), 'nonsense');

  await visit(store);
  expect(keptIn(store)).toMatchObject([{ seed: 'sound' }]);
});

test('a review is kept once, under the day of its game, and only if that game is listed', async () => {
  const { store } = await openTab();
  const record = await finishGame(store, 'listed');
  for (const each of [record, record, { ...record, seed: 'unlisted', commands: [] }])
    await keepReview(store, each, reviewGame(zen, each));
  await store.flush();

  expect(keptIn((await openTab()).store)).toMatchObject([{ seed: 'listed', day: TODAY }]);
});

test.each(['classic', 'zen', 'timed'])('a kept position of %s is judged as it was', async (id) => {
  const { store } = await openTab();
  const { mode, record } = await playedGame(id, 'coached', { bot: 'random', moves: 6 });
  const journal = await begin(store, id, { seed: record.seed });
  for (const command of record.commands) await send(journal, command);
  await begin(store, id);
  await visit(store);

  const { profile } = store.getSnapshot();
  const offers = offersFor(profile, '2026-03-15', await loadLogics(profile));
  const { lessons } = reviewGame(mode, record);
  expect(lessons.length).toBeGreaterThan(0);
  for (const { game, ratings, reasons } of lessons) {
    const offer = offers.find((each) => each.game.moves === game.moves)!;
    expect(lessonAt(mode, offer.game, offer.played)).toMatchObject({ ratings, reasons });
  }
});
