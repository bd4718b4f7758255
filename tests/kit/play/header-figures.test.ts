import { expect, it } from 'vitest';
import { SCORE_CAP } from '../../../src/engine/score';
import { rivalOf } from '../../../src/kit/play/header-figures';
import { shownLevel } from '../../../src/modes/arcade/ui/figures';

it("shortens a rival's score and a level only when they would not fit", () => {
  const toBeat = (score) =>
    rivalOf({ rival: { score, scores: [score] }, game: { moves: 0 } }).value;
  expect([999_999_990, SCORE_CAP].map(toBeat)).toEqual(['999,999,990', '9007.2T']);
  expect([0, 100_000_000, SCORE_CAP].map(shownLevel)).toEqual(['1', '50,001', '4.5T']);
});
