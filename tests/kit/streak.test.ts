import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { addDays } from '../../src/engine/calendar';
import { currentStreak, hasDayInHand, longestStreak } from '../../src/kit/streak';
import { streakOn, wasForgiven } from '../../src/kit/streak';
import { mergeProfiles } from '../../src/platform/profile/merge';
import { EMPTY_PROFILE } from '../../src/platform/profile/profile';
import { profileSchema } from '../../src/platform/storage/schemas';

/** The days run over a leap day and a change of the clocks. */
const dayAt = (index) => addDays('2024-02-25', index);

/** A letter for each day: D for a Daily, P for a Daily Puzzle, and a dot for a day without either. */
function played(days) {
  const withLetter = (letter) =>
    Object.fromEntries([...days].flatMap((each, at) => (each === letter ? [[dayAt(at), 1]] : [])));
  return { ...EMPTY_PROFILE, dailyScores: withLetter('D'), streakDays: withLetter('P') };
}

describe('the streak', () => {
  // The last letter is today.
  it.each([
    ['.', 0, false, 'has not begun'],
    ['DPD', 3, false, 'counts a day of either game'],
    ['DPD.', 3, false, 'lasts until today is over'],
    ['DDDDDD..', 0, false, 'ends with a day that is missed after six'],
    ['DDDDDDP', 7, true, 'has a day in hand after seven'],
    ['DDDDDDD.', 7, true, 'keeps that day in hand until today is over'],
    ['DDDDDDD..', 7, false, 'outlives one missed day'],
    ['DDDDDDD.D', 8, false, 'gains nothing from the forgiven day'],
    ['DDDDDDD...', 0, false, 'ends with two missed days'],
    ['DDDDDDDDDDDDDD..D', 1, false, 'never has two days in hand'],
    ['DDDDDDD.DDDDDD.D', 1, false, 'is not forgiven again after six more'],
    ['DDDDDDD.DDDDDDD.D', 15, false, 'is forgiven again after seven more'],
  ])('%s is %i, with a day in hand: %s. It %s', (days, length, isInHand) => {
    const streak = streakOn(played(days), dayAt(days.length - 1));
    expect([streak.length, hasDayInHand(streak)]).toEqual([length, isInHand]);
  });

  it('is at its longest across a forgiven day', () => {
    expect(longestStreak(played('DDDDDDD.PP..DDDDDDDD'))).toBe(9);
    expect(longestStreak(EMPTY_PROFILE)).toBe(0);
  });

  it.each([
    ['DDDDDDD.D', [7]],
    ['DDDDDDD..', [7]],
    ['DDDDDDD.', []],
    ['DDDDDDD..D', []],
    ['DDDDDD.D', []],
  ])('of %s has forgiven the days %j', (days, expected) => {
    const today = dayAt(days.length - 1);
    const places = [...days].map((_, at) => at);
    expect(places.filter((at) => wasForgiven(played(days), dayAt(at), today))).toEqual(expected);
  });

  it('loses no day to a journey west, and gains none from a clock that was far ahead', () => {
    expect(currentStreak(played('DDDD'), dayAt(2))).toBe(4);
    expect(currentStreak(played('DDD.D'), dayAt(3))).toBe(3);
    expect(currentStreak(played('D......DDD'), dayAt(0))).toBe(1);
  });

  it('reads ten years of days once, and in proportion to their number', () => {
    const profile = played('D'.repeat(3650));
    const parse = vi.spyOn(Date, 'parse');
    expect(longestStreak(profile)).toBe(3650);
    expect(parse.mock.calls.length).toBeLessThan(2 * 3650);

    parse.mockClear();
    expect(currentStreak({ ...profile }, dayAt(3650))).toBe(3650);
    expect(parse.mock.calls.length).toBeLessThan(10);
    parse.mockRestore();
  });
});

describe('no streak is shorter than release 0.2.0 gave', () => {
  // That release's rule, which knew only the Daily.
  function upTo(scores, last) {
    let length = 0;
    while (addDays(last, -length) in scores) length++;
    return length;
  }
  const released = (scores, today) => ({
    current: upTo(scores, today in scores ? today : addDays(today, -1)),
    longest: Math.max(0, ...Object.keys(scores).map((day) => upTo(scores, day))),
  });

  const SPAN = 40;
  const RUNS = { seed: 20_270_101, numRuns: 300 };
  /** Most days are played, or there would seldom be seven in a row. */
  const daysOf = (...letters) =>
    fc.array(fc.constantFrom(...letters), { maxLength: SPAN, size: 'max' }).map(played);
  const profiles = fc.oneof(daysOf(...'DDDDDDDD.'), daysOf(...'DDDDDDP.'), daysOf(...'DP..'));
  const days = fc.integer({ min: -3, max: SPAN + 3 }).map(dayAt);

  const figuresOf = (profile, today) => ({
    current: currentStreak(profile, today),
    longest: longestStreak(profile),
  });
  function expectAtLeast(profile, today, least) {
    const { current, longest } = figuresOf(profile, today);
    expect(current).toBeGreaterThanOrEqual(least.current);
    expect(longest).toBeGreaterThanOrEqual(Math.max(least.longest, current));
  }

  it('for any profile and day', () => {
    fc.assert(
      fc.property(profiles, days, (profile, today) =>
        expectAtLeast(profile, today, released(profile.dailyScores, today)),
      ),
      RUNS,
    );
  });

  it('once it is converted from format 1, whose Daily Puzzles all count', () => {
    fc.assert(
      fc.property(profiles, days, ({ dailyScores, streakDays }, today) => {
        const marks = Object.keys(streakDays).map((day) => [`puzzle:date=${day}`, 2]);
        const rest = { topTen: {}, recent: {}, bestChain: 0, totals: {}, unlocked: {} };
        const stored = { ...rest, dailyScores, bests: Object.fromEntries(marks) };
        const profile = v.parse(profileSchema, stored);
        expectAtLeast(profile, today, released(dailyScores, today));
        expect(profile.streakDays).toEqual(streakDays);
      }),
      RUNS,
    );
  });

  it('after a merge, which shortens neither device’s', () => {
    fc.assert(
      fc.property(profiles, profiles, days, (a, b, today) => {
        const merged = mergeProfiles(a, b);
        expectAtLeast(merged, today, released({ ...a.dailyScores, ...b.dailyScores }, today));
        for (const each of [a, b]) expectAtLeast(merged, today, figuresOf(each, today));
      }),
      RUNS,
    );
  });
});

it('gives a Daily Puzzle that format 2 stored no benefit of the doubt', () => {
  const profile = v.parse(profileSchema, { ...EMPTY_PROFILE, dailyPuzzles: { [dayAt(0)]: 2 } });
  expect(longestStreak(profile)).toBe(0);
});
