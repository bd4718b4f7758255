import { describe, expect, it } from 'vitest';
import { phaseOf, turnMachine } from '../../machines/turn';
import { parseBoard, parseCell, parseMove, printBoard } from '../../src/engine/notation';
import { practice } from '../../src/modes/arcade/rules/practice';
import { zen } from '../../src/modes/arcade/rules/zen';
import { DEAD, LONG_CHAIN, THREE, TWO_MOVES } from '../support/positions';
import { driveTurn } from './turn-driver';

const on = (board, mode = practice) => driveTurn(mode, practice.start('', board));
const STEP = ['clearing', 'falling', 'rewarding', 'refilling'].map((name) => `resolving.${name}`);

/** A mode whose opponent answers each swap once. */
const answering = {
  ...practice,
  owesResponse: (game) => (game.state ?? 0) < game.moves,
  respond: (game) => ({ game: { ...game, state: game.moves }, events: [] }),
};

describe('selecting', () => {
  it('selects a gem, passes the selection to a far one, and drops it on the same one', () => {
    const turn = on(THREE);
    turn.pick('a1');
    expect(turn.state()).toBe('selected');
    turn.pick('d1');
    expect(turn.context().selected).toBe(turn.context().game.board[parseCell('d1')].id);
    turn.pick('d1');
    expect(turn.state()).toBe('idle');
  });

  it('swaps when the second pick is a neighbour', () => {
    const turn = on(THREE);
    turn.pick('c2');
    turn.pick('c1');
    expect(turn.state()).toBe('swapping');
    expect(turn.reported('accepted')[0].command.move).toEqual(parseMove('c2-c1'));
  });

  it.each(['a1-d1', 'h1-a2', 'h2-a1', 'c2-b1'])('refuses %s, which are not neighbours', (move) => {
    const turn = on(THREE);
    turn.swap(move);
    expect(turn.state()).toBe('idle');
    expect(turn.reported('refused')[0].reason).toEqual({ type: 'notNeighbours' });
    expect(printBoard(turn.context().game.board)).toBe(THREE);
  });
});

describe('a swap', () => {
  it('that makes no run goes there and back, and changes nothing', () => {
    const turn = on(THREE);
    const before = turn.context().game;
    turn.swap('e5-f5');
    turn.settle();
    expect(turn.visited).toEqual(['weighing', 'swappingBack', 'settling', 'idle']);
    expect(turn.context().game).toBe(before);
    expect([...turn.reported('accepted'), ...turn.reported('rested')]).toEqual([]);
  });

  it('clears, falls, rewards and refills once for each link of its chain', () => {
    const turn = driveTurn(practice, practice.start(LONG_CHAIN.seed));
    turn.swap(LONG_CHAIN.move);
    turn.settle();
    const cascade = Array(7).fill(STEP).flat();
    expect(turn.visited).toEqual(['weighing', 'swapping', ...cascade, 'settling', 'idle']);
    expect(turn.reported('rested')).toHaveLength(1);
  });

  it('is worked out a state at a time, not ahead', () => {
    const turn = on(TWO_MOVES);
    const row = (index) => printBoard(turn.context().game.board).split('/')[index];
    turn.swap('c2-c1');
    expect([row(7), turn.context().game.score]).toEqual(['RRRGCPOY', 0]);
    turn.tick();
    expect([row(7), turn.context().game.score]).toEqual(['...GCPOY', 30]);
    turn.tick();
    expect(row(0)).toBe('...CPOYB');
    turn.tick();
    turn.tick();
    expect(row(0)).not.toContain('.');
  });

  it('places its reward on entering the rewarding state', () => {
    const turn = driveTurn(practice, practice.start(LONG_CHAIN.seed));
    const hasMultiplier = () => printBoard(turn.context().game.board).includes('x');
    turn.swap(LONG_CHAIN.move);
    while (!hasMultiplier()) turn.tick();
    expect([turn.state(), turn.context().game.chain]).toEqual(['resolving.rewarding', 3]);
  });
});

describe('input during a cascade', () => {
  it('queues a swap, hurries, and plays it once the first move has rested', () => {
    const turn = on(TWO_MOVES);
    turn.swap('c2-c1');
    turn.swap('g6-h6');
    expect(turn.context().hurried).toBe(true);
    turn.settle();
    expect(turn.reported('rested').map(({ game }) => game.moves)).toEqual([1, 2]);
    expect(turn.context().hurried).toBe(false);
  });

  it('queues two picks as it does a drag', () => {
    const turn = on(TWO_MOVES);
    turn.swap('c2-c1');
    turn.pick('g6');
    turn.pick('h6');
    turn.settle();
    expect(turn.context().game.moves).toBe(2);
  });

  it.each([
    ['is not legal', 'e5-f5'],
    ['has had its tiles parted by the fall', 'c5-d5'],
    ['has lost a tile to the clear', 'c1-d1'],
  ])('quietly drops a queued swap that %s', (_, move) => {
    const turn = on(TWO_MOVES);
    turn.swap('c2-c1');
    turn.swap(move);
    turn.settle();
    expect(turn.context().game.moves).toBe(1);
    expect(turn.visited).not.toContain('swappingBack');
  });

  it('only hurries in a mode that queues nothing', () => {
    const turn = on(TWO_MOVES, { ...practice, queuesSwaps: false });
    turn.swap('c2-c1');
    turn.swap('g6-h6');
    expect(turn.context().hurried).toBe(true);
    turn.settle();
    expect(turn.context().game.moves).toBe(1);
  });

  it('refuses a command out of turn', () => {
    const turn = on(TWO_MOVES);
    turn.swap('c2-c1');
    turn.send({ type: 'COMMAND', command: { type: 'finish' } });
    expect(turn.reported('refused')[0].reason).toEqual({ type: 'notYourTurn' });
  });

  it('cuts a bounce short for a command, since nothing has changed', () => {
    const turn = on(TWO_MOVES);
    turn.swap('e5-f5');
    turn.send({ type: 'COMMAND', command: { type: 'swap', move: parseMove('c2-c1') } });
    expect(turn.state()).toBe('swapping');
  });

  it('abandons the cascade for a game that is loaded', () => {
    const turn = on(TWO_MOVES);
    turn.swap('c2-c1');
    turn.tick();
    turn.send({ type: 'LOAD', game: practice.start('', THREE) });
    turn.tick();
    expect([turn.state(), printBoard(turn.context().game.board)]).toEqual(['idle', THREE]);
    expect(turn.reported('rested')).toEqual([]);
  });
});

it('does not pause after a command that has nothing to show', () => {
  const act = (game) => ({ game, events: [] });
  const turn = on(THREE, { ...practice, act, isInstant: () => true });
  turn.send({ type: 'COMMAND', command: { type: 'target', target: 1 } });
  expect(turn.visited).toEqual(['weighing', 'acting', 'settling', 'idle']);
});

describe('a climax', () => {
  const ROAR = { type: 'shuffled' };
  const roar = (step) => ({ ...step, events: [ROAR] });
  const isClimax = (events) => events.includes(ROAR);
  const act = (game) => roar({ game: { ...game, score: 7 } });
  const COMMAND = { type: 'COMMAND', command: { type: 'target', target: 1 } };
  const stepsOf = (turn) => turn.reported('stepped').map(({ events }) => events);

  it('is accepted and built up to, and only then changes the game', () => {
    const turn = on(THREE, { ...practice, act, isClimax });
    turn.send(COMMAND);
    expect([turn.state(), turn.context().game.score]).toEqual(['buildingUp', 0]);
    expect([turn.context().coming.events, stepsOf(turn)]).toEqual([[ROAR], []]);
    expect(turn.reported('accepted')).toHaveLength(1);
    turn.tick();
    expect([turn.state(), turn.context().game.score]).toEqual(['acting', 7]);
    turn.settle();
    expect([turn.reported('accepted').length, stepsOf(turn)]).toEqual([1, [[ROAR]]]);
  });

  it('is skipped by a touch, which leaves the board ready at once', () => {
    const turn = on(THREE, { ...practice, act, isClimax });
    turn.send(COMMAND);
    turn.send({ type: 'HURRY' });
    expect([turn.state(), turn.context().game.score]).toEqual(['idle', 7]);
    expect(turn.reported('rested')[0].events).toEqual([ROAR]);
  });

  describe.each([
    ['a clear', { ...practice, afterClear: (game) => roar({ game }) }],
    ['a response', { ...answering, respond: (game) => roar(answering.respond(game)) }],
  ])('in %s', (_, mode) => {
    function upToIt() {
      const turn = on(THREE, { ...mode, isClimax });
      turn.swap('c2-c1');
      turn.send({ type: 'HURRY' });
      while (turn.state() !== 'buildingUp') turn.tick();
      return turn;
    }

    it('is not hurried by a touch that came before it', () => {
      expect(upToIt().context().hurried).toBe(false);
    });

    it.each(['watched', 'skipped'])('changes nothing but the pace when %s', (how) => {
      const [turn, plain] = [upToIt(), on(THREE, mode)];
      if (how === 'skipped') turn.send({ type: 'HURRY' });
      else turn.tick();
      expect(stepsOf(turn).at(-1)).toContain(ROAR);
      turn.settle();
      plain.swap('c2-c1');
      plain.settle();
      expect(turn.reported('stepped')).toEqual(plain.reported('stepped'));
    });
  });
});

describe('a board with no move', () => {
  it('ends the game, and takes no more input', () => {
    const turn = on(DEAD);
    turn.pick('a1');
    turn.swap('a1-b1');
    expect([turn.state(), turn.context().game.outcome]).toEqual(['gameOver', 'noMoves']);
  });

  it('is shuffled where the mode says so, and keeps its tiles', () => {
    const turn = driveTurn(zen, { ...zen.start(''), board: parseBoard(DEAD) });
    expect(turn.state()).toBe('shuffling');
    turn.settle();
    expect(turn.state()).toBe('idle');
    expect(turn.context().game.board.toSorted((a, b) => a.id - b.id)).toEqual(parseBoard(DEAD));
  });
});

it('reaches every one of its states', () => {
  const fight = on(TWO_MOVES, { ...answering, isClimax: (events) => events.length === 0 });
  fight.pick('e5');
  fight.pick('f5');
  fight.settle();
  fight.swap('c2-c1');
  fight.settle();

  const calm = driveTurn(zen, zen.start(''));
  calm.send({ type: 'LOAD', game: { ...zen.start(''), board: parseBoard(DEAD) } });
  calm.settle();
  calm.send({ type: 'COMMAND', command: { type: 'finish' } });
  calm.settle();

  const leaves = (node) =>
    node.type === 'atomic'
      ? [phaseOf({ value: node.path.join('.') })]
      : Object.values(node.states).flatMap(leaves);
  expect(new Set([...fight.visited, ...calm.visited])).toEqual(new Set(leaves(turnMachine.root)));
});
