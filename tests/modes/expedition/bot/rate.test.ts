import { expect, it } from 'vitest';
import { rateLevel } from '../../../../src/modes/expedition/bot/rate';
import { chain, clear, gems } from '../../../../src/modes/expedition/content/goals';
import { levelAt } from '../../../../src/modes/expedition/content/levels';
import { finish } from '../../../../src/platform/worker/work';

const rate = (changes) => finish(rateLevel({ ...levelAt(11), ...changes }, false));

it('proposes moves that make a very hard level fair, and then stands by them', () => {
  const { share, tuning } = rate({ moves: 3 });
  expect(share).toBeLessThan(0.2);
  expect(tuning.share).toBeGreaterThanOrEqual(0.65);
  expect(rate({ moves: tuning.moves })).toEqual({ share: tuning.share, tuning });
});

it('leaves a fair level its moves, whatever its share rounds to', () => {
  const { share, tuning } = finish(rateLevel({ ...levelAt(2), moves: 11 }, false));
  expect(share).toBe(0.545);
  expect(tuning).toMatchObject({ moves: 11, share });
});

it('takes moves away from a level that the bots always win', () => {
  const { share, tuning } = rate({ moves: 50 });
  expect(share).toBeGreaterThan(0.99);
  expect(tuning.moves).toBeLessThan(12);
});

it('names the goal that no number of moves makes fair', () => {
  expect(rate({ moves: 3, goals: [clear('frost'), gems('red', 999)] }).hardestGoal).toBe(1);
  expect(rate({ moves: 3, goals: [chain(40), clear('frost')] })).toEqual({
    share: 0,
    hardestGoal: 0,
  });
});
