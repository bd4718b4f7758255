import { expect, it } from 'vitest';
import { errorOfMean, errorOfSum, roundToKnown } from '../../src/coach/estimate';
import { reviewGame } from '../../src/coach/review';
import { playCommand } from '../../src/engine/play';
import { seedStreams } from '../../src/engine/random';
import { sumOf } from '../../src/engine/sum';
import { playedGame } from '../platform/links/games';

it('works out standard errors', () => {
  expect(errorOfMean([30, 30, 30])).toBe(0);
  expect(errorOfMean([0, 0, 0, 40])).toBe(10);
  expect(errorOfSum([30, 40])).toBe(50);
});

it.each([
  [194, 2, 190],
  [194, 12, 200],
  [161, 12, 150],
  [161, 20, 200],
  [2815, 120, 3000],
  [64, 80, 50],
  [3, 0, 10],
])('rounds %i with an error of %i to %i', (value, error, shown) => {
  expect(roundToKnown(value, error)).toBe(shown);
});

it(
  'gives points in a reason that are right to about their last figure',
  { tags: 'long' },
  async () => {
    const refills = Array.from({ length: 600 }, (_, index) => seedStreams(`unseen ${index}`));
    const misses = [];
    for (const seed of ['a', 'b', 'c', 'd']) {
      const { mode, record } = await playedGame('zen', seed, { bot: 'random', moves: 15 });
      for (const { game, ratings, reasons } of reviewGame(mode, record).lessons) {
        const said = reasons.find(({ type }) => type === 'points')?.better;
        if (!said) continue;
        const command = { type: 'swap', move: ratings[0].move };
        const scoreWith = (streams) => playCommand(mode, { ...game, streams }, command).game.score;
        const mean = sumOf(refills, scoreWith) / refills.length - game.score;
        const step = [1000, 500, 100, 50, 10, 1].find((each) => said % each === 0);
        misses.push(Math.abs(said - mean) / step);
      }
    }
    expect(misses.length).toBeGreaterThan(5);
    expect(Math.max(...misses)).toBeLessThan(2);
  },
);
