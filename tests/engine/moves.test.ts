import { describe, expect, it } from 'vitest';
import { CELLS } from '../../src/engine/board';
import { hasLegalMove, isLegalMove, legalMoves, swapIndex, SWAPS } from '../../src/engine/moves';
import { parseCell, parseMove, printMove } from '../../src/engine/notation';
import { outcomeOf } from '../../src/engine/turn';
import { practice } from '../../src/modes/arcade/rules/practice';
import { complaintOf } from '../support/complaints';
import { DEAD_BOARD, draw, gameOn, play } from './drawing';

const movesOf = (picture: string) => legalMoves(draw(picture)).map(printMove);

describe('a swap', () => {
  it('is legal when either tile makes a run, whichever is moved', () => {
    const board = draw(`
      R R .
      . . R`);
    expect(isLegalMove(board, parseMove('c7-c8'))).toBe(true);
    expect(isLegalMove(board, parseMove('c8-c7'))).toBe(true);
    expect(play(board, 'c8-c7').game.moves).toBe(1);
  });

  it('is refused when it makes no run', () => {
    expect(complaintOf(() => play(draw('R R . R'), 'e4-f4'))).toBe('That swap makes no match.');
  });

  it.each(['H', 'Z'])('is legal in every direction for %s, with no run', (tile) => {
    expect(movesOf(`. . / . ${tile}`)).toEqual(['b8-b7', 'a7-b7', 'b7-c7', 'b7-b6']);
  });

  it('needs a run for a Wildcard, a Flame, a Star or a Multiplier', () => {
    expect(movesOf('W R / B')).toEqual([]);
    expect(movesOf('Rf Rs / . . / . . . Bx')).toEqual([]);
  });

  it('counts a Flame, a Star and a Multiplier as gems of their colour', () => {
    expect(movesOf('Rf Rs . Rx')).toEqual(['c8-d8']);
  });
});

describe('only neighbours swap', () => {
  it.each([
    ['far along a row', '. R R . / . / . / . / . / . / . / R . . . R R', 'a1-d1'],
    ['from one edge to the other', '. / . / . / . / . / . / . R R / . . . . . . . R', 'h1-a2'],
    ['at the end of a row and the start of the next', '. . . . . . . R / . R R', 'h8-a7'],
    ['on a diagonal', 'R R . / . . . R', 'd7-c8'],
    ['of a Hypercube with itself', 'H', 'a8-a8'],
  ])('refuses a swap %s', (_, picture, move) => {
    expect(complaintOf(() => play(draw(picture), move))).toBe('Only neighbours can swap.');
  });

  it('allows just the 112 pairs on a board of Hypercubes', () => {
    const board = draw(Array(8).fill('HHHHHHHH').join('/'));
    const around = [-8, -1, ...CELLS, 64, 71, 0.5, NaN];
    const legal = around.flatMap((from) => around.filter((to) => isLegalMove(board, { from, to })));
    expect(legal).toHaveLength(2 * 112);
    expect(SWAPS.map(({ from, to }) => swapIndex({ from: to, to: from }))).toEqual([
      ...SWAPS.keys(),
    ]);
  });
});

describe('looking for a move', () => {
  it('finds none on a dead board', () => {
    expect(hasLegalMove(DEAD_BOARD)).toBe(false);
    expect(outcomeOf(practice, gameOn(DEAD_BOARD))).toBe('noMoves');
  });

  it.each([
    ['a Hypercube', 'H'],
    ['a Rainbow', 'Z'],
    ['a Wildcard', 'W R . R'],
  ])('goes on when the only way is %s', (_, picture) => {
    expect(outcomeOf(practice, gameOn(draw(picture)))).toBeNull();
  });

  it('leaves out swaps on locked cells', () => {
    const board = draw('R R . R');
    for (const cell of ['c8', 'd8']) {
      expect(legalMoves(board, [parseCell(cell)])).toEqual([]);
      expect(hasLegalMove(board, [parseCell(cell)])).toBe(false);
    }
    expect(hasLegalMove(board, [parseCell('a8')])).toBe(true);
  });
});
