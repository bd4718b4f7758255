import { describe, expect, it } from 'vitest';
import { clear } from '../../src/engine/clear';
import { eventsOfType } from '../../src/engine/events';
import type { Game } from '../../src/engine/game';
import { fall } from '../../src/engine/gravity';
import { parseCell, parsePosition, printBoard, printMove } from '../../src/engine/notation';
import { reward } from '../../src/engine/rewards';
import { commandStep, hasClear, movesOn, objectionTo } from '../../src/engine/turn';
import { practice } from '../../src/modes/arcade/rules/practice';
import { gameOn, madeBy, named, swap } from './drawing';
import cases from './rule-cases.json';

function stepOf(game: Game) {
  const step = clear(game);
  const fallen = fall(step.game).game;
  const { cells, collected, bonus, points } = step.cleared;
  return {
    cleared: named(cells),
    made: madeBy(step.cleared),
    collected,
    bonus,
    points,
    reward: eventsOfType(reward(fallen).events, 'rewarded')[0]?.tile.kind ?? null,
    afterGravity: printBoard(fallen.board),
  };
}

const expected = (step: { cleared: string[] }) => ({
  bonus: 0,
  reward: null,
  ...step,
  cleared: named(step.cleared.map(parseCell)),
});

const asPairs = (moves: string[]) => moves.map((move) => move.split('-').sort().join('-')).sort();

describe('a move', () => {
  it.each(cases.moves)('$name', ({ board, move, legalMoves, firstStep }) => {
    const game = practice.start('', board);
    expect(asPairs(movesOn(practice, game).map(printMove))).toEqual(asPairs(legalMoves));
    expect(objectionTo(practice, game, swap(move)) === null).toBe(firstStep !== null);
    if (firstStep === null) return;
    expect(stepOf(commandStep(practice, game, swap(move)).game)).toEqual(expected(firstStep));
  });
});

describe('a later step', () => {
  it.each(cases.laterSteps)('$name', ({ board, chain, step }) => {
    const game = { ...gameOn(parsePosition(board)), chain: chain - 1 };
    expect(hasClear(game)).toBe(step !== null);
    if (step !== null) expect(stepOf(game)).toEqual(expected(step));
  });
});
