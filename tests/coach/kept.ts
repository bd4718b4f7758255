/** Kept reviews, made up for tests. */
import { summariseGrades } from '../../src/coach/squares';
import { reviewKey, type KeptReview, type KeptReviews } from '../../src/platform/profile/reviews';

export const keptReview = (changes: Partial<KeptReview> = {}): KeptReview => ({
  day: '2026-03-01',
  mode: 'zen',
  seed: 'kept',
  score: 500,
  ...summariseGrades(['best', 'good', 'slip']),
  positions: [],
  ...changes,
});

export const reviewsOf = (...reviews: KeptReview[]): KeptReviews =>
  Object.fromEntries(reviews.map((review) => [reviewKey(review), review]));
