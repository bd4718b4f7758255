import { describe, expect, test } from 'vitest';
import { BOTS } from '../../src/coach/bot/bots';
import { simulateBoards } from '../../src/coach/bot/simulation';
import { judgeMoves, ratingOf } from '../../src/coach/judge';
import { explain } from '../../src/coach/reasons';
import { describeReasons } from '../../src/coach/ui/reason-words';
import type { Game } from '../../src/engine/game';
import type { Mode } from '../../src/engine/mode';
import { parseMove, printMove } from '../../src/engine/notation';
import { classic } from '../../src/modes/arcade/rules/classic';
import { timed } from '../../src/modes/arcade/rules/timed';
import { daily } from '../../src/modes/daily/rules/mode';
import { position } from './positions';

/** Each adds moves to a dead board: a three at c8-c7, and a four at c2-c1. */
const THREE = { b8: 'R', c7: 'R' };
const FOUR = { a1: 'G', b1: 'G', c2: 'G' };

/** Past level 1, where Classic no longer redraws a dead refill. */
const late = (game: Game) => ({ ...game, score: 5000 });

function advice(mode: Mode, game: Game, played: string) {
  const ratings = judgeMoves(mode, game);
  const reasons = explain(game, ratings[0], ratingOf(ratings, parseMove(played)));
  return { best: printMove(ratings[0].move), reason: describeReasons(reasons) };
}

describe('the judgement', () => {
  test('prefers making a special, and says so', () => {
    const { best, reason } = advice(daily, position({ ...THREE, ...FOUR }), 'c8-c7');
    expect(best).toBe('c2-c1');
    expect(reason).toMatch(/^It makes a Flame Gem\./);
  });

  test('turns down that special in Classic, where it may leave a dead board', () => {
    const { best, reason } = advice(classic, late(position({ ...THREE, ...FOUR })), 'c2-c1');
    expect(best).not.toBe('c2-c1');
    expect(reason).toMatch(/risk that this move ends the game from about \d[05]% to almost none/);
  });

  test('keeps a Hypercube for emergencies in Classic', () => {
    expect(advice(classic, late(position({ ...THREE, h1: 'H' })), 'h1-h2')).toEqual({
      best: 'c8-c7',
      reason: 'It keeps your Hypercube for when you have no other swap.',
    });
  });

  test('spends it on the last move of a Daily', () => {
    const lastMove = { ...position({ ...THREE, h1: 'H' }), moves: 29 };
    const { best, reason } = advice(daily, lastMove, 'c8-c7');
    expect(best).toContain('h1');
    expect(reason).toMatch(
      /^It uses your Hypercube\. It scores about \d+0 points on average, instead of \d+0\.$/,
    );
  });

  test('counts the seconds that a special earns in Timed', () => {
    const game = { ...position({ ...THREE, ...FOUR }), state: { remaining: 60_000 } };
    const ratings = judgeMoves(timed, game);
    const time = (move: string) => ratingOf(ratings, parseMove(move)).time;
    expect(time('c2-c1') - time('c8-c7')).toBeGreaterThan(100);
  });

  test('weighs both directions of a swap only with a Wildcard', () => {
    const moves = (changes: Record<string, string>) =>
      judgeMoves(daily, position(changes)).map(({ move }) => printMove(move));
    expect(moves(THREE)).toEqual(['c8-c7']);
    expect(moves({ ...THREE, c7: 'W' })).toEqual(expect.arrayContaining(['c8-c7', 'c7-c8']));
  });
});

// A small sample, to catch a broken weight. For 200 games, see docs/contributing/difficulty.md.
test.each([
  { mode: classic, games: 3, maxMoves: 80 },
  { mode: daily, games: 5, maxMoves: 30 },
])('the planner outscores greedy in $mode.id', { tags: 'long' }, ({ mode, games, maxMoves }) => {
  const trial = { games, maxMoves, seed: '' };
  const greedy = simulateBoards(mode, BOTS.greedy, { ...trial, games: 50 });
  const planner = simulateBoards(mode, BOTS.planner, trial);
  expect(planner.medianScore).toBeGreaterThan(1.3 * greedy.medianScore);
});
