import { expect, test } from 'vitest';
import { medalFor, medalScores, nextMedal, topPercent } from '../../../src/modes/daily/medals';

/** 10, 20 … 3,000. */
const FIELD = Array.from({ length: 300 }, (_, index) => 10 * (index + 1));

test('the medals are the 40th, 75th and 95th percentiles', () => {
  expect(medalScores(FIELD)).toEqual({ bronze: 1200, silver: 2250, gold: 2850 });
});

test.each([
  [0, null, { medal: 'bronze', score: 1200 }, 100],
  [1199, null, { medal: 'bronze', score: 1200 }, 61],
  [1200, 'bronze', { medal: 'silver', score: 2250 }, 60],
  [2250, 'silver', { medal: 'gold', score: 2850 }, 25],
  [2849, 'silver', { medal: 'gold', score: 2850 }, 6],
  [2850, 'gold', null, 5],
  [9000, 'gold', null, 1],
])('%i points earn %s', (score, medal, next, top) => {
  expect(medalFor(FIELD, score)).toBe(medal);
  expect(nextMedal(FIELD, score)).toEqual(next);
  expect(topPercent(FIELD, score)).toBe(top);
});
