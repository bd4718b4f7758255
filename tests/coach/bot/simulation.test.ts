import { describe, expect, test } from 'vitest';
import { BOTS } from '../../../src/coach/bot/bots';
import { median, simulateBoards } from '../../../src/coach/bot/simulation';
import { classic } from '../../../src/modes/arcade/rules/classic';

// From an independent model of the rules. A figure outside its range points to a bug in them.
const EXPECTED = {
  random: {
    medianMoves: [75, 105],
    medianScore: [5200, 7200],
    collectedPerMove: [5.0, 5.5],
    chain3Share: [0.053, 0.063],
    chain5Share: [0.005, 0.009],
  },
  greedy: {
    medianMoves: [78, 112],
    medianScore: [6800, 9600],
    collectedPerMove: [6.3, 7.0],
    chain3Share: [0.064, 0.076],
    chain5Share: [0.006, 0.011],
  },
} as const;

describe('a thousand games of Classic', () => {
  test.each(['random', 'greedy'] as const)(
    'by the %s bot agree with the model',
    { tags: 'long' },
    (name) => {
      const figures = simulateBoards(classic, BOTS[name], {
        games: 1000,
        seed: '',
        maxMoves: 1000,
      });
      for (const [key, [least, most]] of Object.entries(EXPECTED[name])) {
        const figure = figures[key as keyof typeof figures];
        expect(figure, key).toBeGreaterThanOrEqual(least);
        expect(figure, key).toBeLessThanOrEqual(most);
      }
    },
  );
});

test('the median is the middle value, or halfway between two', () => {
  expect(median([100, 9, 20])).toBe(20);
  expect(median([100, 9, 20, 30])).toBe(25);
});
