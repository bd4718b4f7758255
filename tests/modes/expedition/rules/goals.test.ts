import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { printBoard } from '../../../../src/engine/notation';
import { clearStep, objectionTo } from '../../../../src/engine/turn';
import { starsFor } from '../../../../src/modes/expedition/rules/level';
import { expedition } from '../../../../src/modes/expedition/rules/mode';
import { draw, seeds, swap } from '../../../engine/drawing';
import { complaintOf } from '../../../support/complaints';
import { levelAt } from '../../../../src/modes/expedition/content/levels';
import { attempt, FAR_OFF } from './cave';

const reds = (count) => ({ type: 'gems', colour: 0, count });

it.each([
  ['gems', reds(9), 'R R . R', 'd1-c1', 6],
  ['gems, doubled by a Multiplier', reds(9), 'R Rx . R', 'd1-c1', 3],
  ['no more than it asks for', reds(2), 'R R . R', 'd1-c1', 0],
  ['Flames made', { type: 'make', kind: 'flame', count: 2 }, '. . R / R R . R', 'c2-c1', 1],
  ['no Flame for a Star', { type: 'make', kind: 'star', count: 2 }, '. . R / R R . R', 'c2-c1', 2],
  ['specials set off', { type: 'setOff', kind: 'special', count: 3 }, 'Rf Rs . R', 'd1-c1', 1],
  [
    'no Multiplier as a special',
    { type: 'setOff', kind: 'special', count: 3 },
    'Rx R . R',
    'd1-c1',
    3,
  ],
  ['the length of a chain', { type: 'chain', count: 4 }, 'R R . R', 'd1-c1', 3],
  ['layers of frost', { type: 'frost' }, 'R2 R1 . R1', 'd1-c1', 2],
  ['rocks', { type: 'rock' }, 'K . . . . K / R R . R', 'd1-c1', 1],
  ['chains', { type: 'chained' }, 'R@ R@ . R . B@', 'd1-c1', 1],
])('a goal counts %s', (_, goal, picture, move, left) => {
  const { cleared } = attempt(picture, { goals: [goal] }).play(move);
  expect(cleared.state.goals[0].left).toBe(left);
});

it('counts the chain bonus towards an order', () => {
  const { mode, start } = attempt('R R . R', { goals: [reds(9)] });
  const { game, events } = clearStep(mode, { ...start, board: draw('R R R'), chain: 2 });
  expect(events[0]).toMatchObject({ collected: 3, bonus: 1 });
  expect(game.state.goals[0].left).toBe(5);
});

describe('the end of a level', () => {
  it('sets off every spare move as a Flame after a win', () => {
    const { mode, play } = attempt('R R . R', { goals: [reds(3)], moves: 8 });
    const { game, events } = play('d1-c1');
    expect(eventsOfType(events, 'sparesLit').map(({ cells }) => cells.length)).toEqual([3, 3, 1]);
    const flames = eventsOfType(events, 'cleared').flatMap(({ blasts }) => blasts);
    expect(flames.length).toBeGreaterThanOrEqual(7);
    expect([game.outcome, game.moves, mode.movesLeft(game)]).toEqual(['victory', 1, 0]);
  });

  it('is a win on the last move, and a loss if either goal is short', () => {
    const after = (goals) => attempt('R R . R', { goals, moves: 1 }).play('d1-c1').game.outcome;
    expect(after([reds(3)])).toBe('victory');
    expect(after([reds(3), FAR_OFF])).toBe('defeat');
  });

  it('is a loss when no shuffle can give a move', () => {
    const holes = '_ _ _ _ _ _ _ _ /'.repeat(7);
    const outcomes = seeds(20).map(
      (seed) => attempt(`${holes} R R G R _ _ _ _`, { seed }).play('d1-c1').game.outcome,
    );
    expect(outcomes).toContain('defeat');
  });

  it('gives one to three stars by the score', () => {
    const stars = [0, 999, 1000, 1999, 2000].map((score) => starsFor(score, [1000, 2000]));
    expect(stars).toEqual([1, 1, 2, 2, 3]);
  });
});

it('lets specials fuse from the second cave', () => {
  const objectionAt = (number) => {
    const { mode, start } = attempt('Rf Bf . . / R R . R', { laws: levelAt(number).laws });
    return objectionTo(mode, start, swap('a2-b2'));
  };
  expect([10, 11].map(objectionAt)).toEqual([{ type: 'noMatch' }, null]);
});

it('deals by the seed', () => {
  const [a, again, b] = ['a', 'a', 'b'].map((seed) =>
    printBoard(expedition.start(seed, '1').board),
  );
  expect(again).toBe(a);
  expect(b).not.toBe(a);
});

it.each(['0', '251', '1.5', 'one', ''])('names the level "%s" that it does not have', (setup) => {
  expect(complaintOf(() => expedition.start('', setup))).toBe(
    `There is no level "${setup}". Levels run from 1 to 250.`,
  );
});
