import { describe, expect, it } from 'vitest';
import { parseMove, printBoard } from '../../../../src/engine/notation';
import { openDice, seedStream } from '../../../../src/engine/random';
import { chanceByLuck, isAtMostOneIn } from '../../../../src/modes/puzzles/bot/chance';
import { after, startOf, swapsIn } from '../../../../src/modes/puzzles/bot/positions';
import { solve } from '../../../../src/modes/puzzles/bot/solve';
import { drawnBoard } from '../../../../src/modes/puzzles/rules/position';
import { outcomeOf, searchPlainly } from './plain-search';
import cases from './puzzle-cases.json';
import { smallBoard } from './small-boards';

describe('positions with answers from an independent model', () => {
  it.each(cases.filter(({ moves }) => moves !== null))('$name', ({ board, moves, line }) => {
    const solution = solve(board);

    expect(solution.line).toHaveLength(moves);
    expect(outcomeOf({ board, moves }, solution.line)).toBe('victory');
    expect(outcomeOf({ board, moves }, line.map(parseMove))).toBe('victory');
    expect(solve(board, moves).type).toBe('solved');
    expect(solve(board, moves - 1)).toEqual({ type: 'impossible' });
  });

  it.each(cases.filter(({ moves }) => moves === null))('$name', ({ board }) => {
    expect(solve(board)).toEqual({ type: 'impossible' });
  });
});

it('needs no move for an empty board', () => {
  expect(solve(drawnBoard('.'), 0)).toEqual({ type: 'solved', line: [] });
});

it('says that it ran out, and not that a board is impossible, when its budget is spent', () => {
  const { board } = cases.find(({ moves }) => moves === 5);
  expect(solve(board, undefined, 50)).toEqual({ type: 'tooBig' });
});

it('gives the chance of a lucky win as an exact fraction', () => {
  // Of the two swaps that make a run, only one leads on to a win.
  const puzzle = { board: drawnBoard('B R G / G B R / G B R'), moves: 2 };
  const chance = chanceByLuck(puzzle);

  expect(chance).toEqual({ wins: 1n, outOf: 2n });
  expect([isAtMostOneIn(2, chance), isAtMostOneIn(3, chance)]).toEqual([true, false]);
  expect(chanceByLuck({ ...puzzle, moves: 1 })).toEqual({ wins: 0n, outOf: 1n });
});

describe('on small boards of every kind of tile', () => {
  const dice = openDice(seedStream('', 'small boards'));
  const boards = Array.from({ length: 400 }, () => smallBoard(dice));

  it('agrees with a plain search on the fewest moves and on the chance', () => {
    const answers = new Set();
    for (const board of boards) {
      const puzzle = { board, moves: 3 };
      const { fewest, chance } = searchPlainly(puzzle);
      const { wins, outOf } = chanceByLuck(puzzle);

      expect(solve(board, puzzle.moves).line?.length ?? null, board).toBe(fewest);
      expect(Number(wins) / Number(outOf), board).toBeCloseTo(chance, 10);
      answers.add(fewest);
    }
    expect(answers).toEqual(new Set([null, 1, 2, 3]));
  });

  it('loses nothing by moving only one tile of each pair', () => {
    for (const board of boards) {
      const start = startOf({ board, moves: 1 });
      for (const { from, to } of swapsIn(start)) {
        const [one, other] = [after(start, { from, to }), after(start, { from: to, to: from })];
        expect(printBoard(one.board), board).toBe(printBoard(other.board));
      }
    }
  });
});
