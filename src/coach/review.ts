import type { Mode } from '../engine/mode';
import { playCommand } from '../engine/play';
import type { GameRecord } from '../engine/record';
import { capped } from '../engine/score';
import type { Grades } from '../platform/profile/reviews';
import { finish, type Work } from '../platform/worker/work';
import { errorOfSum } from './estimate';
import { gradeMove, type Decision } from './grade';
import { habitOf, type Habit } from './habits';
import { highlightOf, type Highlight } from './highlight';
import { costliestOf, lessonAt, type Lesson } from './lessons';
import { summariseGrades } from './squares';

export interface Review extends Grades {
  /** After each move: the score, and what the same moves score with average refills. */
  readonly scores: readonly number[];
  readonly expected: readonly number[];
  /** Points above what the moves score on average. Bad luck is negative. */
  readonly luck: number;
  /** The standard error of the luck, and of the last expected score. */
  readonly luckError: number;
  readonly highlight: Highlight | null;
  readonly habit: Habit | null;
  /** Costliest first. */
  readonly lessons: readonly Lesson[];
}

export function* reviewInSteps(mode: Mode, record: GameRecord): Work<Review> {
  const swaps = record.commands.filter((command) => command.type === 'swap');
  const decisions: Decision[] = [];
  const scores: number[] = [];
  const expected: number[] = [];
  let game = mode.start(record.seed, record.setup);
  let average = 0;
  for (const command of swaps) {
    const next = playCommand(mode, game, command).game;
    const judgement = gradeMove(mode, game, command.move);
    decisions.push({ ...judgement, game, played: command.move });
    average = capped(average + judgement.expected);
    scores.push(next.score);
    expected.push(Math.round(average));
    game = next;
    yield scores.length / (swaps.length + 1);
  }

  const listed = costliestOf(decisions);
  const lessons = listed.map((decision) => lessonAt(mode, decision.game, decision.played));
  yield 1;
  return {
    ...summariseGrades(decisions.map(({ grade }) => grade)),
    scores,
    expected,
    luck: game.score - Math.round(average),
    luckError: errorOfSum(decisions.map(({ expectedError }) => expectedError)),
    highlight: highlightOf(mode, decisions),
    habit: habitOf(decisions.map((each) => ({ ...each, isListed: listed.includes(each) }))),
    lessons,
  };
}

/** `report` hears the share of the work that is done, from 0 to 1. */
export const reviewGame = (
  mode: Mode,
  record: GameRecord,
  report?: (share: number) => void,
): Review => finish(reviewInSteps(mode, record), report);
