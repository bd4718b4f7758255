import { describe, expect, test } from 'vitest';
import { BOTS, type Bot } from '../../src/coach/bot/bots';
import type { Decision } from '../../src/coach/grade';
import { habitOf } from '../../src/coach/habits';
import type { Fault } from '../../src/coach/mistakes';
import { reviewGame } from '../../src/coach/review';
import { rowOf, type Move } from '../../src/engine/board';
import { eventsOfType } from '../../src/engine/events';
import type { Game } from '../../src/engine/game';
import { legalMoves } from '../../src/engine/moves';
import { parseMove } from '../../src/engine/notation';
import { playCommand } from '../../src/engine/play';
import { sumOf } from '../../src/engine/sum';
import { firesOnSwap } from '../../src/engine/tile';
import { classic } from '../../src/modes/arcade/rules/classic';
import { daily } from '../../src/modes/daily/rules/mode';
import { playedGame } from '../platform/links/games';
import { decisionsOf, PLAYERS } from './players';
import { position } from './positions';

/** With the refills that really come, which the coach never sees. */
const play = (game: Game, move: Move) => playCommand(classic, game, { type: 'swap', move });
const clears = (game: Game, move: Move) => eventsOfType(play(game, move).events, 'cleared');
const openAfter = (game: Game, move: Move) => legalMoves(play(game, move).game.board).length;

const FACTS: Record<Fault['type'], (blamed: Decision[]) => boolean> = {
  missedSpecial: (blamed) =>
    blamed.every(({ game, best }) => clears(game, best)[0].made.length > 0),
  missedCombo: (blamed) => blamed.every(({ game, best }) => clears(game, best).length > 1),
  spentEarly: (blamed) =>
    blamed.every(({ game, played }) => clears(game, played)[0].tiles.some(firesOnSwap)),
  leftUnused: (blamed) =>
    blamed.every(({ game, best }) =>
      clears(game, best)[0].tiles.some(({ kind }) => kind !== 'plain'),
    ),
  playedHigh: (blamed) => blamed.every(({ best, played }) => rowOf(best.to) > rowOf(played.to)),
  ranDry: (blamed) =>
    blamed.filter(({ game, best, played }) => openAfter(game, best) > openAfter(game, played))
      .length >
    blamed.length / 2,
};

test.each([
  ['missedSpecial', daily, 'h1'],
  ['missedCombo', daily, 'h0'],
  ['spentEarly', classic, 'h3'],
  ['leftUnused', daily, 'h3'],
  ['playedHigh', daily, 'h0'],
  ['ranDry', classic, 'h1'],
] as const)(
  'a player whose one habit is %s is told of it, truly',
  { tags: 'long' },
  (type, mode, seed) => {
    const decisions = decisionsOf(mode, PLAYERS[type], seed, 30);
    const blamed = decisions.filter(({ fault }) => fault?.type === type);
    const habit = habitOf(decisions);
    expect(habit?.type).toBe(type);
    expect(habit?.times).toBeLessThanOrEqual(blamed.length);
    expect(FACTS[type](blamed)).toBe(true);
  },
);

test.each(['h18', 'h36'])(
  'a habit costs no less than its listed decisions, in game %s',
  { tags: 'long' },
  async (seed) => {
    const { mode, record } = await playedGame('zen', seed, { bot: 'random', moves: 25 });
    const { habit, lessons } = reviewGame(mode, record);
    const listed = lessons.filter(({ fault }) => fault?.type === habit.type);
    expect(listed.length).toBeGreaterThan(0);
    expect(habit.cost).toBeGreaterThanOrEqual(sumOf(listed, ({ cost }) => cost));
  },
);

test('the planner has no habit, even with two careless moves', () => {
  const lapsing: Bot = (mode, game, dice) =>
    BOTS[game.moves % 10 === 5 ? 'random' : 'planner'](mode, game, dice);
  const decisions = decisionsOf(classic, lapsing, 'lapses', 20);
  expect(decisions.some(({ fault }) => fault)).toBe(true);
  expect(habitOf(decisions)).toBeNull();
});

test('a review carries the habit', async () => {
  const { mode, record } = await playedGame('daily', 'h0', { bot: 'greedy' });
  expect(reviewGame(mode, record).habit).toMatchObject({ type: 'missedCombo', times: 7 });
});

describe('counting', () => {
  // Three fours to be made, one in each pair of rows.
  const FOURS = ['c8-c7', 'c5-c4', 'c2-c1'];
  const game = position(
    Object.fromEntries(
      FOURS.flatMap(([, row, , , below]) =>
        [`a${row}`, `b${row}`, `d${row}`, `c${below}`].map((cell) => [cell, 'R']),
      ).concat(FOURS.map(([, row]) => [`c${row}`, 'G'])),
    ),
  );
  const decision = (best: string, changes: Partial<Decision> = {}): Decision => ({
    game,
    best: parseMove(best),
    played: parseMove('g1-h1'),
    fault: { type: 'missedSpecial', kind: 'flame' },
    grade: 'slip',
    merit: 0,
    cost: 100,
    costError: 10,
    stake: 100,
    expected: 0,
    expectedError: 0,
    ...changes,
  });
  const misses = FOURS.map((four) => decision(four));

  test('adds up three different chances', () => {
    expect(habitOf(misses)).toEqual({
      type: 'missedSpecial',
      times: 3,
      cost: 300,
      costError: Math.sqrt(300),
    });
  });

  test('counts a chance once, however often it was passed over', () => {
    expect(habitOf([...misses, ...misses])).toEqual(habitOf(misses));
    expect(habitOf([misses[0], misses[0], misses[1]])).toBeNull();
  });

  test('forgives a chance that was taken later', () => {
    const taken = decision(FOURS[0], { played: parseMove(FOURS[0]), cost: 0, fault: null });
    expect(habitOf([...misses, taken])).toBeNull();
  });

  test('names nothing that is a small part of the mistakes, or of what was at stake', () => {
    const other = (changes: Partial<Decision>) => decision(FOURS[0], { fault: null, ...changes });
    expect(habitOf([...misses, other({ cost: 1000 })])).not.toBeNull();
    expect(habitOf([...misses, other({ cost: 1500 })])).toBeNull();
    expect(habitOf([...misses, other({ cost: 0, stake: 10_000 })])).toBeNull();
  });
});
