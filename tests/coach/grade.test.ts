import fc from 'fast-check';
import { expect, test } from 'vitest';
import { autoplay } from '../../src/coach/bot/autoplay';
import { BOTS } from '../../src/coach/bot/bots';
import { gradeBy, gradeMove } from '../../src/coach/grade';
import type { RatedMove } from '../../src/coach/judge';
import type { Mode } from '../../src/engine/mode';
import { legalMoves } from '../../src/engine/moves';
import { printBoard } from '../../src/engine/notation';
import { playCommand } from '../../src/engine/play';
import { seedStreams } from '../../src/engine/random';
import { sumOf } from '../../src/engine/sum';
import { classic } from '../../src/modes/arcade/rules/classic';
import { timed } from '../../src/modes/arcade/rules/timed';
import { zen } from '../../src/modes/arcade/rules/zen';
import { daily } from '../../src/modes/daily/rules/mode';
import { decisionsOf, followsHints, soundShareOf } from './players';

const rated = (worths: number[], error = 0) =>
  worths.map(
    (worth, row) =>
      ({ move: { from: 8 * row, to: 8 * row + 1 }, worth, errors: { worth: error } }) as RatedMove,
  );
const gradesOf = (ratings: RatedMove[]) => ratings.map(({ move }) => gradeBy(ratings, move));

test('a move is graded against the others on offer', () => {
  expect(gradesOf(rated([600, 595, 520, 400, 100]))).toEqual([
    'best',
    'best',
    'good',
    'slip',
    'blunder',
  ]);
});

test('a small loss, or one within the doubt of the samples, is no slip', () => {
  expect(gradesOf(rated([100, 75]))).toEqual(['best', 'good']);
  expect(gradesOf(rated([100, 20]))).toEqual(['best', 'slip']);
  expect(gradesOf(rated([100, 20], 50))).toEqual(['best', 'good']);
});

test('the only legal swap earns neither credit nor blame', () => {
  expect(gradesOf(rated([100]))).toEqual(['forced']);
});

test('a move’s grade does not depend on the refill that came', () => {
  const modes = fc.constantFrom<Mode>(classic, zen, timed, daily);
  const seen = new Set<string>();
  fc.assert(
    fc.property(modes, fc.string(), fc.nat(25), fc.nat(), (mode, seed, moves, choice) => {
      const game = autoplay(mode, mode.start(seed), BOTS.random, moves);
      fc.pre(game.outcome === null);
      const legal = legalMoves(game.board);
      const move = legal[choice % legal.length];
      const other = { ...game, seed: `not ${seed}`, streams: seedStreams(`not ${seed}`) };
      const [came, mightHave] = [game, other].map((each) =>
        printBoard(playCommand(mode, each, { type: 'swap', move }).game.board),
      );
      fc.pre(came !== mightHave);

      const judgement = gradeMove(mode, game, move);
      expect(gradeMove(mode, other, move)).toEqual(judgement);
      seen.add(judgement.grade);
    }),
    { seed: 12, numRuns: 40 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['best', 'good', 'slip', 'blunder']));
});

// A small sample. `npm run bench -- grades` plays 100 games each.
test('random play, the hint and the planner come in that order, well apart', () => {
  const [random, hint, planner] = [BOTS.random, followsHints, BOTS.planner].map((bot) =>
    soundShareOf(['a', 'b', 'c'].flatMap((seed) => decisionsOf(classic, bot, seed, 25))),
  );
  expect(hint).toBeGreaterThanOrEqual(random + 0.15);
  expect(planner).toBeGreaterThanOrEqual(hint + 0.15);
});

test('what is at stake is what the moves on offer give up on average', () => {
  const game = zen.start('stake');
  const grades = legalMoves(game.board).map((move) => gradeMove(zen, game, move));
  expect(grades[0].stake).toBeGreaterThan(0);
  expect(grades[0].stake).toBeCloseTo(sumOf(grades, ({ cost }) => cost) / grades.length);
});
