import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { addDays } from '../../../src/engine/calendar';
import { combineReviews, KEPT_REVIEWS, reviewsSchema } from '../../../src/platform/profile/reviews';
import { keptPosition, keptReview, reviewsOf } from '../../coach/kept';
import { keptReviews } from './profiles';

const POSITION = keptPosition(200);

test('reviews combine alike in any order, and twice as once', () => {
  fc.assert(
    fc.property(keptReviews, keptReviews, keptReviews, (a, b, c) => {
      const both = combineReviews(a, b);
      expect(combineReviews(b, a)).toEqual(both);
      expect(combineReviews(both, b)).toEqual(both);
      expect(combineReviews(both, c)).toEqual(combineReviews(a, combineReviews(b, c)));
      expect(combineReviews(a, {})).toBe(a);
    }),
    { seed: 1 },
  );
});

test('a position stays solved, and keeps the last day on which it was offered', () => {
  const marked = (marks: object) =>
    reviewsOf(keptReview({ positions: [{ ...POSITION, ...marks }] }));
  expect(
    combineReviews(
      marked({ offered: '2026-03-02', isSolved: true }),
      marked({ offered: '2026-03-04' }),
    ),
  ).toEqual(marked({ offered: '2026-03-04', isSolved: true }));
});

test('only the latest are kept, and a merge does not bring an older one back', () => {
  const all = Array.from({ length: KEPT_REVIEWS + 5 }, (_, days) =>
    keptReview({ day: addDays('2026-03-01', days) }),
  );
  const latest = reviewsOf(...all.slice(5));
  expect(combineReviews(latest, reviewsOf(...all.slice(0, 9)))).toEqual(latest);
  expect(v.parse(reviewsSchema, reviewsOf(...all))).toEqual(latest);
});

test.each([
  null,
  'text',
  { ...keptReview(), day: 'never' },
  { ...keptReview(), sequence: '<b>' },
  keptReview({ positions: Array(4).fill(POSITION) }),
  keptReview({ positions: [{ ...POSITION, board: 'R'.repeat(1000) }] }),
])('damaged review %# costs only itself', (damaged) => {
  const sound = reviewsOf(keptReview({ score: 70, positions: [POSITION] }));
  expect(v.parse(reviewsSchema, { damaged, ...sound })).toEqual(sound);
});
