/** A move must cost the same after ten years of Dailies as on the first day. */
import { beforeEach, expect, it, vi } from 'vitest';
import { addDays } from '../../../src/engine/calendar';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { begin, freshBrowser, openTab, plant, play, TODAY } from './tabs';

beforeEach(freshBrowser);

/** As format 1 stored it. Every sixth day is missed, so the week's streak is still to be earned. */
function plantHistory(length) {
  const days = Array.from({ length }, (_, index) => addDays(TODAY, -1 - index));
  const byDay = (prefix, value) =>
    Object.fromEntries(days.filter((_, index) => index % 6).map((day) => [prefix + day, value]));
  const { topTen, recent, bestChain, totals, unlocked } = EMPTY_PROFILE;
  const history = { dailyScores: byDay('', 1000), bests: byDay('puzzle:date=', 2) };
  const data = { topTen, recent, bestChain, totals, unlocked, ...history };
  return plant('profile', { format: 1, data });
}

/** Work is counted and not timed: the text that is stored, the dates parsed and the keys listed. */
async function workOfTenMoves(days) {
  freshBrowser();
  await plantHistory(days);
  const { store } = await openTab();
  const journal = await begin(store, 'zen');
  // The history is measured once, as play begins.
  await play(journal, 2);
  await store.flush();

  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const parse = vi.spyOn(Date, 'parse');
  const listings = [vi.spyOn(Object, 'keys'), vi.spyOn(Object, 'entries')];
  for (let move = 0; move < 10; move++) await play(journal, 1).then(store.flush);
  const lists = listings.flatMap(({ mock }) => mock.results.map(({ value }) => value.length));
  const work = {
    stored: JSON.stringify(put.mock.calls.filter(([, key]) => key === 'profile')).length,
    records: new Set(put.mock.calls.map(([, key]) => key)),
    datesParsed: parse.mock.calls.length,
    longestList: Math.max(...lists),
  };
  vi.restoreAllMocks();
  return { work, profile: store.getSnapshot().profile };
}

it('does the same work for a move after ten years as after ten days', async () => {
  const [early, late] = [await workOfTenMoves(10), await workOfTenMoves(3650)];
  expect(late.work).toEqual(early.work);
  expect(late.work.records).toEqual(new Set(['profile', 'zen']));
  expect(Object.keys(late.profile.dailyScores)).toHaveLength(3041);
  expect(Object.keys(late.profile.dailyPuzzles)).toHaveLength(3041);
});
