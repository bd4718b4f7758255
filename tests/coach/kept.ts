/** Kept reviews, made up for tests. */
import { summariseGrades } from '../../src/coach/squares';
import { legalMoves } from '../../src/engine/moves';
import { printBoard, printMove } from '../../src/engine/notation';
import { zen } from '../../src/modes/arcade/rules/zen';
import { reviewKey } from '../../src/platform/profile/reviews';
import type { KeptPosition, KeptReview, KeptReviews } from '../../src/platform/profile/reviews';

/** A position of Zen. Each cost has a board of its own. */
export function keptPosition(cost: number, changes: Partial<KeptPosition> = {}): KeptPosition {
  const { board, state } = zen.start(`cost ${cost}`);
  const played = printMove(legalMoves(board)[0]);
  return { moves: 4, score: 120, state, board: printBoard(board), played, cost, ...changes };
}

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
