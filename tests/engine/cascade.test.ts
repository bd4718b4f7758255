import { describe, expect, it } from 'vitest';
import { COLUMNS, type Board } from '../../src/engine/board';
import { clear } from '../../src/engine/clear';
import { eventsOfType } from '../../src/engine/events';
import { fall } from '../../src/engine/gravity';
import { printCell, printTile } from '../../src/engine/notation';
import { playCommand } from '../../src/engine/play';
import { refill } from '../../src/engine/refill';
import { reward } from '../../src/engine/rewards';
import { practice } from '../../src/modes/arcade/rules/practice';
import { cellsHolding, DEAD_BOARD, draw, gameOn, play, seeds, swap } from './drawing';

const column = (board: Board, index: number) =>
  COLUMNS[index].map((cell) => printTile(board[cell])).join('');

function tally(values: readonly unknown[]) {
  const counts: Record<string, number> = {};
  for (const value of values) counts[String(value)] = (counts[String(value)] ?? 0) + 1;
  return counts;
}

function expectUniform(values: readonly unknown[], outcomes: string[]) {
  const counts = tally(values);
  expect(Object.keys(counts).sort()).toEqual(outcomes.toSorted());
  const mean = values.length / outcomes.length;
  for (const count of Object.values(counts)) {
    expect(Math.abs(count - mean)).toBeLessThan(4 * Math.sqrt(mean));
  }
}

describe('a move', () => {
  // The red column goes, and the blue on top of it falls in beside the other two.
  const twoSteps = draw('B . . / R . . / . R . / R B B', 'a4');

  it('resolves in steps, each a chain deeper, until no run is left', () => {
    const { game, events } = play(twoSteps, 'b2-a2');
    const clears = eventsOfType(events, 'cleared');
    expect(clears.map(({ chain }) => chain).slice(0, 2)).toEqual([1, 2]);
    expect(clears[1].cells.map(printCell)).toEqual(expect.arrayContaining(['a1', 'b1', 'c1']));
    expect(game.score).toBe(clears.reduce((sum, { points }) => sum + points, 0));
  });

  it('starts the chain afresh', () => {
    const { events } = playCommand(practice, { ...gameOn(twoSteps), chain: 6 }, swap('b2-a2'));
    expect(eventsOfType(events, 'cleared')[0].chain).toBe(1);
  });

  it('rewards after gravity and before the refill, and the reward keeps its cell', () => {
    const threeSteps = draw('R . . / B . . / B . . / R . . / . R . / R B B', 'a6');
    const rewarded = seeds(300).flatMap((seed) => {
      const steps: ReturnType<typeof play>[] = [];
      playCommand(practice, gameOn(threeSteps, seed), swap('b2-a2'), (step) => steps.push(step));
      const index = steps.findIndex(({ events }) => events[0]?.type === 'rewarded');
      return index < 0 ? [] : [steps.slice(index - 1, index + 2)];
    });
    expect(rewarded.length).toBeGreaterThan(5);
    for (const [fallen, { events }, refilled] of rewarded) {
      const [{ cell, tile, chain }] = eventsOfType(events, 'rewarded');
      expect(chain).toBe(3);
      expect(column(fallen.game.board, cell % 8)).toMatch(/^\.+[^.]*$/);
      expect([fallen.game.board[cell], refilled.game.board[cell]]).toEqual([null, tile]);
    }
  });
});

describe('gravity', () => {
  it('keeps the order, kind and id of what falls', () => {
    const board = draw('Rf / _ / H / W / _ / _ / Bx / _');
    const fallen = fall(gameOn(board)).game.board;
    expect(column(fallen, 0)).toBe('....RfHWBx');
    expect(fallen[32]).toBe(board[0]);
    expect(column(fallen, 1)).toBe(column(board, 1));
  });
});

describe('the refill', () => {
  const filled = (picture: string, seed = '') => refill(gameOn(draw(picture), seed), false).game;

  it('draws plain gems, uniformly over the seven colours', () => {
    const tiles = seeds(1000).flatMap((seed) => filled('________', seed).board.slice(0, 8));
    expectUniform(tiles.map(printTile), [...'ROYGCBP']);
  });

  it('gives a column the same gems whatever the others need', () => {
    const alone = filled('._/._/._/._');
    const together = filled('___/___/__./._.');
    expect(column(together.board, 1)).toBe(column(alone.board, 1));
    expect(alone.streams.columns[0]).toEqual(gameOn(DEAD_BOARD).streams.columns[0]);
  });

  it('gives each column gems of its own', () => {
    const { board } = filled(Array(8).fill('________').join('/'));
    expect(new Set(COLUMNS.map((_, index) => column(board, index))).size).toBe(8);
  });

  it('goes on through the stream, so two small refills equal one large', () => {
    const first = filled('_');
    const second = refill({ ...first, board: draw('_') }, false).game;
    const both = filled('_/_').board;
    expect([both[8], both[0]]).toEqual([first.board[0], second.board[0]]);
  });

  it('draws from no other stream', () => {
    const { deal, rewards, battle } = gameOn(DEAD_BOARD).streams;
    expect(filled('___').streams).toMatchObject({ deal, rewards, battle });
  });
});

describe('a reward tile', () => {
  const rewardAt = (chain: number, seed = '', board = draw('_ _ . _ / _')) =>
    reward({ ...gameOn(board, seed), chain });
  const eventAt = (chain: number, seed = '') =>
    eventsOfType(rewardAt(chain, seed).events, 'rewarded')[0];

  it('goes by the chain', () => {
    expect([1, 2, 3, 4, 5, 6, 12].map((chain) => eventAt(chain)?.tile.kind)).toEqual([
      ...[undefined, undefined, 'multiplier', 'wildcard'],
      ...['rainbow', 'rainbow', 'rainbow'],
    ]);
  });

  it('takes one empty cell, picked uniformly', () => {
    const cells = seeds(2000).map((seed) => printCell(eventAt(4, seed).cell));
    expectUniform(cells, ['a8', 'b8', 'd8', 'a7']);
    expect(cellsHolding(rewardAt(4).game.board, '.')).toHaveLength(3);
  });

  it('is a Multiplier of any colour', () => {
    const tiles = seeds(2000).map((seed) => printTile(eventAt(3, seed).tile));
    expectUniform(
      tiles,
      [...'ROYGCBP'].map((letter) => `${letter}x`),
    );
  });

  it('draws from its own stream alone', () => {
    const { rewards, ...others } = gameOn(DEAD_BOARD).streams;
    expect(rewardAt(3).game.streams).toMatchObject(others);
    expect(rewardAt(3).game.streams.rewards).not.toEqual(rewards);
  });

  it('may be matched at the next step', () => {
    const { game } = rewardAt(4, '', draw('R R _ H'));
    expect(clear(game).cleared.tiles.map(printTile)).toEqual(['R', 'R', 'W']);
  });

  it('is skipped on a full board, and the chain stands', () => {
    const game = { ...gameOn(DEAD_BOARD), chain: 5 };
    expect(reward(game)).toEqual({ game, events: [] });
  });

  it.each([3, 4, 5])('leaves 64 tiles when two runs go from one column at chain %i', (chain) => {
    for (const seed of seeds(20)) {
      const start = { ...gameOn(draw('R/R/R/./B/B/B'), seed), chain: chain - 1 };
      const { board } = refill(reward(fall(clear(start).game).game).game, false).game;
      expect(board).not.toContain(null);
      expect(new Set(board.map((tile) => tile?.id)).size).toBe(64);
      expect(board.filter((tile) => tile?.kind !== 'plain')).toHaveLength(1);
    }
  });
});
