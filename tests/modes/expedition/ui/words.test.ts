import { describe, expect, it } from 'vitest';
import { parseCell, parseMove } from '../../../../src/engine/notation';
import { playCommand } from '../../../../src/engine/play';
import { movesInWords, rowInWords, specialsInWords } from '../../../../src/kit/board/readouts';
import { expedition } from '../../../../src/modes/expedition/rules/mode';
import { describeGoal, statusOf } from '../../../../src/modes/expedition/ui/goal-words';
import { lossOf } from '../../../../src/modes/expedition/ui/level/result-words';
import { cellInWords, levelMoveInWords } from '../../../../src/modes/expedition/ui/level/speech';
import { obstaclesInWords, summariseLevel } from '../../../../src/modes/expedition/ui/level/speech';
import { puzzle } from '../../../../src/modes/puzzles/rules/mode';
import { gameWith } from './level-with';

function summaryOf(move, cells, changes) {
  const game = gameWith(cells, changes);
  const played = playCommand(expedition, game, { type: 'swap', move: parseMove(move) });
  return summariseLevel(played.game, played.events);
}

it.each([
  [{ type: 'gems', colour: 0, count: 15 }, 'Collect 15 red gems.'],
  [{ type: 'make', kind: 'star', count: 1 }, 'Make 1 Star Gem.'],
  [{ type: 'setOff', kind: 'special', count: 5 }, 'Set off 5 special gems.'],
  [{ type: 'chain', count: 4 }, 'Reach a combo of 4.'],
  [{ type: 'frost', count: 9, left: 2 }, 'Melt all the frost.'],
  [{ type: 'idol' }, 'Bring down every idol.'],
])('describes the goal %o', (goal, words) => expect(describeGoal(goal)).toBe(words));

it('gives the best combo so far, where another goal gives what is left', () => {
  expect(statusOf({ type: 'chain', count: 4, left: 1 })).toBe(
    'Reach a combo of 4. Best so far: 3.',
  );
});

describe('readouts', () => {
  it('name holes, frost and chains in a row', () => {
    const game = gameWith({ a8: '_', b8: 'Y2', c8: 'G@', d8: 'K' });
    expect(rowInWords(game, parseCell('a8'), cellInWords)).toMatch(
      'a to h: hole, yellow (on 2 layers of frost), green (chained), rock, purple,',
    );
  });

  it('do not take obstacles for specials', () => {
    const game = gameWith({ a8: 'K', b8: 'I', c8: 'M', d8: 'Cf' });
    expect(specialsInWords(game)).toBe('cyan Flame Gem on d8.');
  });

  it('say where each obstacle is', () => {
    const cells = { a8: 'K', b8: 'I', e8: 'I', c8: 'M', d8: 'C@', a1: 'R2', b1: 'R1', c2: 'R1' };
    expect(obstaclesInWords(gameWith(cells))).toMatch(
      /^2 idols on b8 and e8\. 1 rock on a8\. 1 chained gem on d8\. Moss on c8\. The moss will spread to \w\d next\. 2 layers of frost on a1\. 1 layer of frost on c2 and b1\.$/,
    );
    expect(obstaclesInWords(gameWith({}))).toBe('No obstacles.');
  });

  it('list first the move that does most for the goals', () => {
    const first = (colour) =>
      movesInWords(expedition, gameWith({}, { goals: [{ type: 'gems', colour, count: 9 }] }));
    expect(first(0)).toMatch(/^2 possible swaps\. c2 to c1/);
    expect(first(5)).toMatch(/^2 possible swaps\. g6 to h6/);
  });

  it('list the moves of a board with holes, but not while it falls', () => {
    const game = gameWith({ a8: '_', d4: '_' });
    expect(movesInWords(expedition, game)).toMatch(/^2 possible swaps/);
    const withGap = { ...game, board: game.board.with(parseCell('a7'), null) };
    expect(movesInWords(expedition, withGap)).toBe('The board is still moving.');
  });

  it('list the moves of a puzzle, whose gaps are never filled', () => {
    const game = puzzle.start(`1 ${'......../'.repeat(7)}RRGRGG..`);
    expect(movesInWords(puzzle, game)).toMatch(
      /^1 possible swap\. c1 to d1 clears 3 red gems and 3 green gems/,
    );
  });
});

it.each([
  [{ a2: 'K', d1: 'K' }, 'clears 3 red gems. Breaks 2 rocks.'],
  [{ a1: 'R2', b1: 'R1' }, 'clears 3 red gems. Melts 2 layers of frost.'],
  [{ a1: 'R@' }, 'clears 2 red gems. Frees 1 chained gem.'],
  [{ a2: 'M' }, 'clears 3 red gems. Cuts 1 patch of moss.'],
  [{ a5: 'I' }, 'clears 3 red gems. Moves the idol on a5 to a4.'],
  [{ a2: 'I' }, 'clears 3 red gems. Brings down the idol on a2.'],
  [{ d1: 'R' }, 'clears 4 red gems. Makes: red Flame Gem.'],
])('says what a move would do among %o', (cells, words) => {
  const game = gameWith(cells, { goals: [{ type: 'make', kind: 'star', count: 1 }] });
  expect(levelMoveInWords(game, parseMove('c2-c1'))).toMatch(`c2 to c1 ${words}`);
});

it('says which two special gems a move would fuse', () => {
  expect(levelMoveInWords(gameWith({ c2: 'Rf', c1: 'Yf' }), parseMove('c2-c1'))).toMatch(
    /^c2 to c1 clears .*\. Fuses: red Flame Gem and yellow Flame Gem\./,
  );
});

it.each([
  [{ type: 'gems', colour: 0, count: 30 }, { a1: 'Rx' }, / Collects: 6 red gems\.$/],
  [{ type: 'gems', colour: 0, count: 2 }, {}, / Collects: 2 red gems\.$/],
  [{ type: 'gems', colour: 1, count: 30 }, {}, /clears 3 red gems\.$/],
  [{ type: 'setOff', kind: 'flame', count: 2 }, { a1: 'Rf' }, / Sets off: 1 Flame Gem\.$/],
  [{ type: 'setOff', kind: 'special', count: 2 }, { a1: 'Rf' }, / Sets off: 1 special gem\.$/],
  [{ type: 'chain', count: 4 }, { c1: 'Y', d1: 'Y', b2: 'Y' }, / Starts a combo\.$/],
  [{ type: 'chain', count: 4 }, {}, /clears 3 red gems\.$/],
])('says what a move would do for the order %o', (goal, cells, words) => {
  expect(levelMoveInWords(gameWith(cells, { goals: [goal] }), parseMove('c2-c1'))).toMatch(words);
});

describe('a move’s summary', () => {
  it('says what it did for the goals, and how many moves are left', () => {
    const goals = [{ type: 'gems', colour: 0, count: 30 }, { type: 'rock' }];
    expect(summaryOf('c2-c1', { a2: 'K' }, { goals })).toBe(
      'Collected: 3 red gems. Broke 1 rock. Collect 30 red gems. 27 to go. ' +
        'Break every rock. Done. 11 moves left.',
    );
  });

  it('says where the moss grew, and where it will next', () => {
    expect(summaryOf('c2-c1', { e5: 'M' }, { goals: [{ type: 'moss' }] })).toMatch(
      /^The moss has spread to \w\d\. The moss will spread to \w\d next\. Cut all the moss\. 2 to go\./,
    );
  });

  it('says where the idols are now', () => {
    expect(summaryOf('c2-c1', { a5: 'I' }, { goals: [{ type: 'idol' }] })).toBe(
      '1 idol on a4. 11 moves left.',
    );
  });

  it('tells of a fusion, and of the spare moves after a win', () => {
    const goals = [{ type: 'setOff', kind: 'flame', count: 2 }];
    expect(summaryOf('c2-c1', { c2: 'Rf', c1: 'Yf' }, { goals })).toMatch(
      /^Fused two special gems\. Set off: 2 Flame Gems\..* 11 spare moves earned [\d,]+ points\.$/,
    );
  });
});

it('tells a near loss from a far one, and both from a board with no move', () => {
  const game = gameWith({});
  const lost = (moves, left) =>
    lossOf({ ...game, moves, state: { ...game.state, goals: [{ ...game.state.goals[0], left }] } });
  expect(lost(12, 3).title).toBe('So Close');
  expect(lost(12, 20).title).toBe('Out of Moves');
  expect(lost(8, 3).cause).toBe(
    'You had 4 moves left, but no swap is possible, even after a shuffle.',
  );
});
