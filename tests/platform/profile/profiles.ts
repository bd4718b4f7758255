/** Random profiles, with so few days, scores and names that two of them overlap a great deal. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { addDays } from '../../../src/engine/calendar';
import { RECENT_SCORES, TOP_SCORES } from '../../../src/platform/profile/profile';
import { keptReview, reviewsOf } from '../../coach/kept';

const day = fc.nat(5).map((count) => addDays('2026-03-01', count));
const count = fc.integer({ min: 1, max: 9 });
const table = (key, value) => fc.dictionary(key, value, { noNullPrototype: true });
const mode = fc.constantFrom('classic', 'daily');
const entry = fc.record({ score: count, day }, { noNullPrototype: true });
const scores = (maxLength) => fc.array(entry, { maxLength, size: 'max' });
const bestFirst = (a, b) => b.score - a.score || a.day.localeCompare(b.day);

const position = fc
  .record(
    { moves: fc.nat(1), offered: day, isSolved: fc.constant(true) },
    { requiredKeys: ['moves'] },
  )
  .map((drawn) => ({ score: 0, state: null, board: 'R', played: 'a1-a2', cost: 50, ...drawn }));

export const keptReviews = fc
  .array(fc.record({ day, mode, positions: fc.array(position, { maxLength: 2 }) }))
  .map((drawn) => reviewsOf(...drawn.map((changes) => keptReview(changes))));

export const profiles = fc.record(
  {
    topTen: table(
      mode,
      scores(TOP_SCORES).map((list) => list.toSorted(bestFirst)),
    ),
    recent: table(mode, scores(RECENT_SCORES)),
    bestChain: count,
    dailyScores: table(day, count),
    lateScores: table(day, count),
    dailyPuzzles: table(day, fc.constantFrom(1, 2)),
    dailyLevels: table(day, fc.constantFrom(0, 1, 2, 3)),
    streakDays: table(day, fc.constant(1)),
    challenges: table(
      fc.tuple(day, fc.constantFrom('a', 'b')).map((parts) => parts.join(':')),
      fc.record(
        { name: fc.constantFrom('', 'Ann', '__proto__'), score: count, theirScore: count },
        { noNullPrototype: true },
      ),
    ),
    reviews: keptReviews,
    totals: table(fc.constantFrom('moves', 'games:zen', 'wins:mage'), count),
    bests: table(fc.constantFrom('stars:1', 'stars:2', 'puzzle:number=1', 'depth:mage'), count),
    unlocked: table(fc.constantFrom('firstGame', 'hoard', 'champion'), day),
  },
  { noNullPrototype: true },
);

const timesIn = (list, { score, day }) =>
  list.filter((each) => each.score === score && each.day === day).length;

/** An entry may be missing only from a full list, and only if all that are in it come before it. */
function expectKept(merged, list, length, comesFirst) {
  for (const entry of list) {
    if (timesIn(merged, entry) >= timesIn(list, entry)) continue;
    expect(merged).toHaveLength(length);
    expect(merged.every((other) => comesFirst(other, entry))).toBe(true);
  }
}

export function expectNoRecordLost(merged, ...sources) {
  expect(merged.bestChain).toBe(Math.max(...sources.map(({ bestChain }) => bestChain)));
  for (const name of [
    'dailyScores',
    'lateScores',
    'dailyPuzzles',
    'dailyLevels',
    'streakDays',
    'totals',
    'bests',
  ]) {
    const all = sources.flatMap((source) => Object.entries(source[name]));
    expect(merged[name]).toEqual(Object.fromEntries(all.toSorted((a, b) => a[1] - b[1])));
  }
  for (const { unlocked, topTen, recent } of sources) {
    for (const [id, day] of Object.entries(unlocked)) expect(merged.unlocked[id] <= day).toBe(true);
    for (const [mode, list] of Object.entries(topTen)) {
      expectKept(merged.topTen[mode], list, TOP_SCORES, (a, b) => a.score >= b.score);
    }
    for (const [mode, list] of Object.entries(recent)) {
      expectKept(merged.recent[mode], list, RECENT_SCORES, (a, b) => a.day >= b.day);
    }
  }
}
