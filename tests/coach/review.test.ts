import { describe, expect, test } from 'vitest';
import { workOn } from '../../src/app/jobs';
import { gradeMove, lossBy } from '../../src/coach/grade';
import type { Lesson } from '../../src/coach/lessons';
import { reviewGame } from '../../src/coach/review';
import { parseMove } from '../../src/engine/notation';
import { playCommands } from '../../src/engine/play';
import { sumOf } from '../../src/engine/sum';
import { classic } from '../../src/modes/arcade/rules/classic';
import { zen } from '../../src/modes/arcade/rules/zen';
import { positionsOf } from '../../src/platform/links/recount';
import { finish } from '../../src/platform/worker/work';
import { playedGame } from '../platform/links/games';

describe('the review of a careless game', async () => {
  const { mode, record, scores, game } = await playedGame('daily', '2026-12-02', { bot: 'random' });
  const progress: number[] = [];
  const review = reviewGame(mode, record, (share) => progress.push(share));

  test('splits the score into what the moves earn on average, and luck', () => {
    expect(review.scores).toEqual(scores);
    expect(review.expected.at(-1)! + review.luck).toBe(game.score);
  });

  test('holds the three costliest decisions, each with its position', () => {
    const costs = review.lessons.map(({ cost }) => cost);
    expect(costs).toHaveLength(3);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    for (const lesson of review.lessons) {
      const earlier = record.commands.slice(0, lesson.game.moves);
      expect(lesson.game).toEqual(playCommands(mode, mode.start(record.seed), earlier));
      expect(record.commands[lesson.game.moves]).toMatchObject({ move: lesson.played });
      expect(lesson).toMatchObject(lossBy(lesson.ratings, lesson.played));
    }
  });

  test('counts every move once, and lists its mistakes as it counted them', () => {
    expect(sumOf(Object.values(review.tally), (count) => count)).toBe(game.moves);
    for (const { game, grade } of review.lessons)
      expect(review.sequence[game.moves]).toBe({ slip: 's', blunder: 'x' }[grade as string]);
    expect(review.lessons[0].grade).toBe(review.tally.blunder > 0 ? 'blunder' : 'slip');
  });

  test('picks out the best move that stood furthest above an ordinary one', () => {
    const best = [...positionsOf(mode, record)].flatMap((before, index) => {
      const command = record.commands[index];
      const isBest = review.sequence[index] === 'b' && command.type === 'swap';
      return isBest ? [{ before, ...gradeMove(mode, before, command.move) }] : [];
    });
    expect(review.highlight?.game).toEqual(best.toSorted((a, b) => b.merit - a.merit)[0].before);
  });

  test('tells of a chance that was missed again and again only once', () => {
    const chances = review.lessons.map(({ game, ratings }) => game.board[ratings[0].move.from]);
    expect(new Set(chances).size).toBe(3);
  });

  test('reports its progress in order, to the end', () => {
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });
});

test("the planner's own game is flawless", async () => {
  const { mode, record } = await playedGame('daily', '2026-12-02', { bot: 'planner' });
  expect(reviewGame(mode, record)).toMatchObject({
    tally: { good: 0, slip: 0, blunder: 0 },
    habit: null,
    lessons: [],
  });
});

test('a game with no moves has no grades', () => {
  const review = reviewGame(classic, { mode: 'classic', seed: '', commands: [] });
  expect(review).toEqual({
    scores: [],
    expected: [],
    tally: { best: 0, good: 0, slip: 0, blunder: 0, forced: 0 },
    sequence: '',
    highlight: null,
    luck: 0,
    luckError: 0,
    habit: null,
    lessons: [],
  });
});

test('the last move of a challenge is judged by its points alone', () => {
  const game = zen.start('q8');
  const promised = (moveLimit?: number) => {
    const job = { type: 'lesson', game, played: parseMove('e5-e4'), moveLimit } as const;
    const [best] = (finish(workOn(job)) as Lesson).ratings;
    return best.worth - best.points;
  };
  expect(promised()).toBeGreaterThan(0);
  expect(promised(1)).toBe(0);
});

test('a Battle is refused, with the cause', () => {
  const record = { mode: 'battle', seed: '', commands: [] } as const;
  expect(() => finish(workOn({ type: 'review', record }))).toThrow(
    'The coach reviews only board games.',
  );
});
