import { expect, test } from 'vitest';
import { BOTS, type Bot } from '../../src/coach/bot/bots';
import { accuracyOf, gradeMove } from '../../src/coach/grade';
import { legalMoves } from '../../src/engine/moves';
import { sumOf } from '../../src/engine/sum';
import { classic } from '../../src/modes/arcade/rules/classic';
import { decisionsOf, followsHints } from './players';

test('accuracy is the share won of all that was at stake, so a big decision counts for more', () => {
  const [found, missed] = [0, 1].map((lost) => (stake: number) => ({ stake, cost: lost * stake }));
  expect(accuracyOf([found(300), missed(100)])).toBe(75);
  expect(accuracyOf([missed(300), found(100)])).toBe(25);
  expect(accuracyOf([{ stake: 100, cost: 250 }])).toBe(0);
  expect(accuracyOf([found(0)])).toBeNull();
});

test('what is at stake is what the moves on offer give up on average', () => {
  const game = classic.start('stake');
  const grades = legalMoves(game.board).map((move) => gradeMove(classic, game, move));
  expect(grades[0].stake).toBeGreaterThan(0);
  expect(grades[0].stake).toBeCloseTo(sumOf(grades, ({ cost }) => cost) / grades.length);
});

// A small sample. `npm run bench -- accuracy` plays 100 whole games.
test('following the hint is clearly more accurate than playing at random', { tags: 'long' }, () => {
  const accuracy = (bot: Bot) =>
    accuracyOf(['a', 'b', 'c'].flatMap((seed) => decisionsOf(classic, bot, seed, 40)))!;
  const [random, hint] = [BOTS.random, followsHints].map(accuracy);
  expect(random).toBeLessThan(40);
  expect(hint).toBeGreaterThanOrEqual(random + 15);
  expect(hint).toBeLessThan(80);
});
