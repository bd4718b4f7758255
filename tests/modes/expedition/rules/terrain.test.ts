import { describe, expect, it } from 'vitest';
import { CELLS } from '../../../../src/engine/board';
import { eventsOfType } from '../../../../src/engine/events';
import { parseCell, printMove } from '../../../../src/engine/notation';
import { movesOn, objectionTo, shuffleStep } from '../../../../src/engine/turn';
import { named, seeds, swap } from '../../../engine/drawing';
import { attempt, tilesOn } from './cave';

const objection = ({ mode, start }, move) => objectionTo(mode, start, swap(move));

describe('a hole', () => {
  it('lets tiles fall behind it, and is never filled', () => {
    const { fallen, game } = attempt('B . . . / _ . . . / R R . R').play('d1-c1');
    expect(tilesOn(fallen, 'a2 a1')).toBe('. B');
    expect(named(CELLS.filter((cell) => !game.board[cell]))).toBe('a2');
  });

  it('ends a run, and takes no swap', () => {
    const level = attempt('B . . . . . B . / R R _ R . B . B');
    expect(movesOn(level.mode, level.start).map(printMove)).toEqual(['g2-g1']);
    expect(objection(level, 'd1-c1')).toEqual({ type: 'emptyCell' });
  });

  it('does not stop a blast', () => {
    const { first } = attempt('_ _ . . / R Rf . R').play('d1-c1');
    expect(named(first.cells)).toBe('c2 a1 b1 c1');
    expect(first.collected).toBe(4);
  });
});

it('takes one layer of frost with each clear on its cell', () => {
  const { cleared, first } = attempt('R2 R1 . R1').play('d1-c1');
  expect(named(first.wear.thawed)).toBe('a1 b1');
  expect(cleared.terrain.frost.slice(56, 60)).toEqual([1, 0, 0, 1]);
});

describe('rock', () => {
  it('breaks beside a match, but not at its corner, and falls', () => {
    const { first, fallen } = attempt('. K . . / K . . K / R R . R').play('d1-c1');
    expect(named(first.cells)).toBe('a2 a1 b1 c1');
    expect(tilesOn(fallen, 'b2 d2')).toBe('K K');
  });

  it('breaks in a blast', () => {
    const { first } = attempt('. . . K / R . Rf . / . R . .').play('b1-b2');
    expect(first.cells).toContain(parseCell('d3'));
  });

  it('does not swap, even with a Hypercube', () => {
    const level = attempt('K H . . / R R K R');
    for (const move of ['d1-c1', 'b2-a2']) {
      expect(objection(level, move)).toEqual({ type: 'rock' });
    }
    expect(movesOn(level.mode, level.start).map(printMove)).toEqual(['b3-b2', 'b2-c2', 'b2-b1']);
  });
});

describe('a chained gem', () => {
  it('stays while tiles fall behind it', () => {
    const { fallen } = attempt('R . . . / B@ . . . / R R . R').play('d1-c1');
    expect(tilesOn(fallen, 'a2 a1')).toBe('B R');
  });

  it('does not swap', () => {
    const level = attempt('B B . B / R R . R@');
    expect(objection(level, 'd1-c1')).toEqual({ type: 'chained' });
  });

  it('is freed by a match in place of being cleared, and keeps its frost', () => {
    const { first, cleared } = attempt('R1@ R . R').play('d1-c1');
    expect([named(first.cells), named(first.wear.freed), first.collected]).toEqual([
      'b1 c1',
      'a1',
      2,
    ]);
    expect(tilesOn(cleared, 'a1')).toBe('R');
    expect([cleared.terrain.chains, cleared.terrain.frost[56]]).toEqual([[], 1]);
  });

  it('is freed by a blast', () => {
    const { first } = attempt('B@ . . . / R Rf . R').play('d1-c1');
    expect(named(first.wear.freed)).toBe('a2');
  });
});

describe('an idol', () => {
  it('swaps, if the other tile makes a run', () => {
    const level = attempt('R R I R / . . . .');
    expect(tilesOn(level.play('d2-c2').cleared, 'd2')).toBe('I');
    expect(objection(level, 'c2-c1')).toEqual({ type: 'noMatch' });
  });

  it('is not blasted, nor cleared by the Hypercube that it swaps with', () => {
    expect(tilesOn(attempt('I . . . / R Rf . R').play('d1-c1').cleared, 'a2')).toBe('I');
    expect(tilesOn(attempt('I H / . .').play('b2-a2').cleared, 'b2')).toBe('I');
  });

  it('leaves at the foot of its column, even above holes', () => {
    const goals = [{ type: 'idol' }];
    const { game, events } = attempt('I . . . / R R . R / _ . . .', { goals }).play('d2-c2');
    expect(eventsOfType(events, 'goalAdvanced')).toMatchObject([{ cells: [parseCell('a2')] }]);
    expect(game.outcome).toBe('victory');
  });
});

describe('moss', () => {
  const MOSSY = '. . . . . M / . . . . . . / R R . R . .';

  it.each(seeds(5))('takes the gem on its mark after a move that clears none (%s)', (seed) => {
    const { start, play } = attempt(MOSSY, { seed, goals: [{ type: 'moss' }] });
    const { game, events } = play('d1-c1');
    expect(['f4', 'e3', 'g3', 'f2']).toContain(named([start.terrain.marked]));
    expect(eventsOfType(events, 'mossGrew')).toEqual([
      { type: 'mossGrew', cell: start.terrain.marked },
    ]);
    expect(game.board[start.terrain.marked].kind).toBe('moss');
    expect(game.state.goals[0].left).toBe(2);
  });

  it('rests after a move that clears some', () => {
    const { first, events } = attempt('M . . . . M / R R . R . .').play('d1-c1');
    expect(first.cells).toContain(parseCell('a2'));
    expect(eventsOfType(events, 'mossGrew')).toEqual([]);
  });

  it('is fixed', () => {
    const { fallen } = attempt('B . . . / M . . . / Y . . . / R R . R').play('d1-c1');
    expect(tilesOn(fallen, 'a3 a2 a1')).toBe('M B Y');
  });
});

it('reshuffles only what is loose', () => {
  const { mode, start } = attempt('I K M B@ _ / R R . R .');
  const { game } = shuffleStep(mode, start);
  const moved = CELLS.filter((cell) => game.board[cell] !== start.board[cell]);
  expect(moved.length).toBeGreaterThan(40);
  expect(named(moved)).not.toMatch(/[a-e]2/);
});
