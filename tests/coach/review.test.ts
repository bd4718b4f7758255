import { describe, expect, test } from 'vitest';
import { workOn } from '../../src/app/jobs';
import { gradeMove, lossBy } from '../../src/coach/grade';
import { reviewGame, type Review } from '../../src/coach/review';
import { legalMoves } from '../../src/engine/moves';
import { playCommand, playCommands } from '../../src/engine/play';
import { seedStreams } from '../../src/engine/random';
import { classic } from '../../src/modes/arcade/rules/classic';
import { finish } from '../../src/platform/worker/work';
import { playedGame } from '../platform/links/games';

test("a move's grade stays the same when only the real refills change", () => {
  const game = classic.start('graded');
  const [move] = legalMoves(game.board);
  const others = Array.from({ length: 30 }, (_, index) => ({
    ...game,
    seed: `other ${index}`,
    streams: seedStreams(`other ${index}`),
  }));
  const scores = others.map(
    (other) => playCommand(classic, other, { type: 'swap', move }).game.score,
  );
  expect(new Set(scores).size, 'the refills must matter').toBeGreaterThan(1);

  const grade = gradeMove(classic, game, move);
  expect(grade.cost).toBeGreaterThan(0);
  for (const other of others) expect(gradeMove(classic, other, move)).toEqual(grade);
});

describe('the review of a careless game', async () => {
  const { mode, record, scores, game } = await playedGame('daily', '2026-12-02', { bot: 'random' });
  const progress: number[] = [];
  const review = reviewGame(mode, record, (share) => progress.push(share));

  test('splits the score into what the moves earn on average, and luck', () => {
    expect(review.scores).toEqual(scores);
    expect(review.expected.at(-1)! + review.luck).toBe(game.score);
    expect(review.accuracy).toBeLessThan(40);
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
  expect(reviewGame(mode, record)).toMatchObject({ accuracy: 100, habit: null, lessons: [] });
});

test('a game with no moves has no accuracy', () => {
  const review = reviewGame(classic, { mode: 'classic', seed: '', commands: [] });
  expect(review).toEqual({
    scores: [],
    expected: [],
    accuracy: null,
    luck: 0,
    luckError: 0,
    habit: null,
    lessons: [],
  });
});

test('the last move of a challenge is judged by its points alone', async () => {
  const { record } = await playedGame('zen', 'q8', { bot: 'random', moves: 1 });
  const promised = (moveLimit?: number) => {
    const job = { type: 'review', record: { ...record, moveLimit } } as const;
    const { lessons } = finish(workOn(job)) as Review;
    return lessons[0].ratings[0].worth - lessons[0].ratings[0].points;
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
