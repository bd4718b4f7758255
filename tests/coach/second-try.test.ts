import { expect, it } from 'vitest';
import { verdictOn } from '../../src/coach/second-try';
import { describeVerdict } from '../../src/coach/ui/lesson-words';
import { parseMove } from '../../src/engine/notation';

const WORTHS = { 'a1-a2': 300, 'b1-b2': 290, 'c1-c2': 200, 'd1-d2': 100, 'e1-e2': 50 };
const ratings = Object.entries(WORTHS).map(([move, worth]) => ({
  move: parseMove(move),
  worth,
  errors: { worth: 0 },
}));
const lesson = { ratings, played: parseMove('d1-d2'), cost: 200 };

it.each([
  ['a1-a2', 'That is the best swap.'],
  ['b1-b2', 'That is about as good as the best swap.'],
  ['c1-c2', 'Better than the swap you played. The best is worth about 100 points more.'],
  ['d2-d1', 'That is the swap you played. The best is worth about 200 points more.'],
  ['e1-e2', 'No better than the swap you played. The best is worth about 250 points more.'],
])('answers a second try of %s', (move, words) => {
  expect(describeVerdict(verdictOn(lesson, parseMove(move)))).toBe(words);
});
