import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { playCommand } from '../../../../src/engine/play';
import { clearStep, commandStep } from '../../../../src/engine/turn';
import { timed } from '../../../../src/modes/arcade/rules/timed';
import { draw, playOn, seeds, swap } from '../../../engine/drawing';
import { complaintOf } from '../../../support/complaints';

const withTime = (remaining: number, picture = 'R R . R / . / . / . / . / . / . / H') => ({
  ...timed.start('a'),
  board: draw(picture),
  state: { remaining },
});

describe('the clock', () => {
  const leftAfter = (spent?: number) =>
    commandStep(timed, withTime(120_000), swap('d8-c8', spent)).game.state.remaining;

  it('starts at two minutes', () => {
    expect(timed.timeLeft?.(timed.start('a'))).toBe(120_000);
  });

  it('loses the time that a move took, in whole tenths of a second', () => {
    expect([leftAfter(2500), leftAfter(2599)]).toEqual([117_500, 117_500]);
  });

  it('loses at least a second for each move', () => {
    expect([0, 400, -5000, undefined].map(leftAfter)).toEqual(Array(4).fill(119_000));
  });

  it('refuses a move made after the time ran out', () => {
    expect(complaintOf(() => playCommand(timed, withTime(3000), swap('d8-c8', 3001)))).toContain(
      'had run out',
    );
  });

  it('lets the last move score, and then ends the game', () => {
    const { game } = playCommand(timed, withTime(300), swap('d8-c8', 300));
    expect(game).toMatchObject({ outcome: 'timeUp', state: { remaining: 0 } });
    expect(game.score).toBeGreaterThanOrEqual(30);
  });

  it('ends the game when told that the time is up', () => {
    expect(playCommand(timed, withTime(5000), { type: 'finish' }).game.outcome).toBe('timeUp');
  });

  it('queues no swap', () => {
    expect(timed.queuesSwaps).toBe(false);
  });
});

describe('added time', () => {
  function added(picture: string, chain: number, moves = 0) {
    const { game, events } = clearStep(timed, { ...withTime(0, picture), chain: chain - 1, moves });
    const [event] = eventsOfType(events, 'timeAdded');
    expect(event?.milliseconds ?? 0).toBe(game.state.remaining);
    return game.state.remaining;
  }

  it.each([
    ['a plain match', 'R R R', 1, 0],
    ['a chain of two', 'R R R', 2, 0],
    ['a chain of three', 'R R R', 3, 2000],
    ['a Flame', 'R R R R', 1, 3000],
    ['a Hypercube', 'R R R / R / R', 1, 4000],
    ['a Star', 'R R R R R', 1, 5000],
    ['a Flame at chain five', 'R R R R', 5, 7000],
  ])('for %s', (_, picture, chain, milliseconds) => {
    expect(added(picture, chain)).toBe(milliseconds);
  });

  it('shrinks to nothing as the game goes on', () => {
    const moves = [0, 100, 190, 200, 500];
    expect(moves.map((count) => added('R R R R R', 1, count))).toEqual([5000, 2500, 300, 0, 0]);
  });

  it('never keeps the quickest player going for ever', () => {
    for (const seed of seeds(10)) {
      expect(playOn(timed, timed.start(seed), 1000).at(-1)?.game.outcome).toBe('timeUp');
    }
  });
});
