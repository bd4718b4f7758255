import { expect, test } from 'vitest';
import { squaresFor, squaresOf, summariseGrades } from '../../src/coach/squares';
import type { Grade, Tally } from '../../src/platform/profile/reviews';
import { keptReview, reviewsOf } from './kept';

const squaresAfter = (counts: Partial<Tally>) =>
  squaresOf(
    summariseGrades(
      Object.entries(counts).flatMap(([grade, n]) => Array<Grade>(n).fill(grade as Grade)),
    ),
  );

test('a short game has a square for each move, in order and ten to a line', () => {
  expect(squaresAfter({ slip: 1, best: 1, forced: 1, blunder: 1, good: 1 })).toBe('🟨🟩⬜🟥🟦');
  expect(squaresAfter({ good: 10, best: 20 }).split('\n')).toEqual(
    ['🟦', '🟩', '🟩'].map((square) => square.repeat(10)),
  );
});

test('a long game has one line in proportion, which hides no grade', () => {
  expect(squaresAfter({ slip: 60, best: 90, good: 120, blunder: 30 })).toBe('🟩🟩🟩🟦🟦🟦🟦🟨🟨🟥');
  expect(squaresAfter({ best: 299, blunder: 1, forced: 40 })).toBe(`${'🟩'.repeat(9)}🟥`);
});

test('a kept review is found by its mode, seed and score', () => {
  const review = keptReview();
  const profile = { reviews: reviewsOf(review) };
  expect(squaresFor(profile, review)).toBe('🟩🟦🟨');
  for (const other of [{ mode: 'classic' }, { seed: 'other' }, { score: 10 }])
    expect(squaresFor(profile, { ...review, ...other })).toBeNull();
});
