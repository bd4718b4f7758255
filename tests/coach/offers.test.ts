import { expect, test } from 'vitest';
import { loadLogics, offersFor } from '../../src/coach/offers';
import { EMPTY_PROFILE, type Profile } from '../../src/platform/profile/profile';
import type { KeptPosition, KeptReview } from '../../src/platform/profile/reviews';
import { keptPosition as at, keptReview, reviewsOf } from './kept';

const [MONDAY, TUESDAY, TODAY, TOMORROW] = [2, 3, 4, 5].map((date) => `2026-03-0${date}`);

const on = (day: string, ...positions: KeptPosition[]) => keptReview({ day, positions });

async function costsOffered(reviews: KeptReview[], more: Partial<Profile> = {}) {
  const profile = { ...EMPTY_PROFILE, reviews: reviewsOf(...reviews), ...more };
  return offersFor(profile, TODAY, await loadLogics(profile)).map(({ position }) => position.cost);
}

test('offers three from earlier days, the latest and costliest first', async () => {
  const reviews = [on(MONDAY, at(900), at(800)), on(TUESDAY, at(60), at(50)), on(TODAY, at(999))];
  expect(await costsOffered(reviews)).toEqual([60, 50, 900]);
});

test('a solved board never returns, even from another game', async () => {
  const solved = at(100, { isSolved: true, offered: TUESDAY });
  expect(await costsOffered([on(MONDAY, solved), on(TUESDAY, at(100), at(50))])).toEqual([50]);
});

test('one that was left unsolved returns, after those that have not had a turn', async () => {
  const left = [at(300, { offered: TUESDAY }), at(200, { offered: TUESDAY })];
  expect(await costsOffered([on(MONDAY, ...left), on(TUESDAY, at(20), at(10))])).toEqual([
    20, 10, 300,
  ]);
});

test.each([TODAY, TOMORROW])(
  'the three that were offered on %s stay, solved or not',
  async (offered) => {
    const three = [30, 20, 10].map((cost) => at(cost, { offered, isSolved: cost > 10 }));
    expect(await costsOffered([on(MONDAY, ...three), on(TUESDAY, at(900))])).toEqual([30, 20, 10]);
  },
);

test('a Daily’s positions wait until the attempt that counts is over', async () => {
  const daily = [{ ...on(TUESDAY, at(100, { state: null })), mode: 'daily', seed: TUESDAY }];
  expect(await costsOffered(daily)).toEqual([]);
  expect(await costsOffered(daily, { lateScores: { [TUESDAY]: 900 } })).toEqual([100]);
});

test.each([{ board: 'RRR' }, { played: 'a1-h8' }, { played: '?' }, { state: null }])(
  'a position with %o is passed over',
  async (damage) => {
    expect(await costsOffered([on(MONDAY, at(200, damage), at(100))])).toEqual([100]);
  },
);

test('a mode from a later release is passed over', async () => {
  expect(await costsOffered([{ ...on(MONDAY, at(100)), mode: 'later' }])).toEqual([]);
});
