import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../../src/coach/bot/autoplay';
import { suggestMove } from '../../../../src/engine/hint';
import { printMove } from '../../../../src/engine/notation';
import { openDice, seedStream, seedStreams } from '../../../../src/engine/random';
import { LEVEL_BOTS, simulateLevel } from '../../../../src/modes/expedition/bot';
import { clear, gems } from '../../../../src/modes/expedition/content/goals';
import { levelAt } from '../../../../src/modes/expedition/content/levels';
import { expedition } from '../../../../src/modes/expedition/rules/mode';
import { attempt } from '../rules/cave';

const dice = () => openDice(seedStream('', 'test'));
const trial = (games) => ({ games, seed: '', maxMoves: 1000 });

/** Four red at the bottom, and three blue above them. */
const CHOICE = 'B1 B1 . B / . / . / . . R / R R . R';

function choiceOf(chooser, goal) {
  const { mode, start } = attempt(CHOICE, { goals: [goal] });
  return printMove(chooser(mode, start, dice()));
}

describe.each([
  ['greedy', LEVEL_BOTS.greedy],
  ['the hint', suggestMove],
])('in a level, %s', (_, chooser) => {
  it('takes a small match for the goal over a larger one', () => {
    expect(choiceOf(chooser, gems('blue', 40))).toBe('c5-d5');
    expect(choiceOf(chooser, clear('frost'))).toBe('c5-d5');
  });

  it('takes the larger when neither serves the goal', () => {
    expect(choiceOf(chooser, gems('purple', 40))).toBe('c2-c1');
  });
});

describe('the planner', () => {
  it('takes a win that is there', () => {
    expect(choiceOf(LEVEL_BOTS.planner, clear('frost'))).toBe('c5-d5');
  });

  it("plays the same whatever the refills and the moss's dice will be", () => {
    const start = expedition.start('', '50');
    autoplay(expedition, start, LEVEL_BOTS.random, 3, ({ game }) => {
      const other = { ...game, seed: 'other', streams: seedStreams('other') };
      expect(LEVEL_BOTS.planner(expedition, other, dice())).toEqual(
        LEVEL_BOTS.planner(expedition, game, dice()),
      );
    });
  });

  it('needs fewer moves than greedy, which needs fewer than random', { tags: 'long' }, () => {
    const [planner, greedy, random] = (['planner', 'greedy', 'random'] as const).map(
      (bot) => simulateLevel(LEVEL_BOTS[bot], levelAt(3), trial(12)).moves,
    );
    expect(planner).toBeLessThan(greedy);
    expect(greedy).toBeLessThan(random);
  });
});

describe('a trial of a level', () => {
  const figuresWith = (changes) =>
    simulateLevel(LEVEL_BOTS.greedy, { ...levelAt(1), ...changes }, trial(4));

  it('gives three stars only to wins with the score for them', () => {
    const [easy, hopeless] = [[gems('red', 1)], [gems('red', 99_999)]];
    expect(figuresWith({ goals: easy, stars: [1, 2] })).toMatchObject({
      winRate: 1,
      threeStarRate: 1,
    });
    expect(figuresWith({ goals: easy, stars: [1, 1e9] })).toMatchObject({
      winRate: 1,
      threeStarRate: 0,
    });
    expect(figuresWith({ goals: hopeless, stars: [1, 2] })).toMatchObject({
      winRate: 0,
      threeStarRate: 0,
    });
  });
});
