import { expect, test } from 'vitest';
import { gamesBeaten, medalFor, medalScores, nextMedal } from '../../../src/modes/daily/medals';

/** 10, 20 … 3,000. */
const FIELD = Array.from({ length: 300 }, (_, index) => 10 * (index + 1));

test('the medals are the 40th, 75th and 95th percentiles', () => {
  expect(medalScores(FIELD)).toEqual({ bronze: 1200, silver: 2250, gold: 2850 });
});

test.each([
  [0, null, { medal: 'bronze', score: 1200 }, 0],
  [1199, null, { medal: 'bronze', score: 1200 }, 119],
  [1200, 'bronze', { medal: 'silver', score: 2250 }, 119],
  [2250, 'silver', { medal: 'gold', score: 2850 }, 224],
  [2850, 'gold', null, 284],
  [9000, 'gold', null, 300],
])('%i points earn %s', (score, medal, next, beaten) => {
  expect(medalFor(FIELD, score)).toBe(medal);
  expect(nextMedal(FIELD, score)).toEqual(next);
  expect(gamesBeaten(FIELD, score)).toBe(beaten);
});
