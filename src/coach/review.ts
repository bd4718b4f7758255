import type { Move } from '../engine/board';
import type { Game } from '../engine/game';
import type { Mode } from '../engine/mode';
import { playCommand } from '../engine/play';
import type { GameRecord } from '../engine/record';
import { capped } from '../engine/score';
import type { Tile } from '../engine/tile';
import { finish, type Work } from '../platform/worker/work';
import { chanceOf, isSameChance } from './chances';
import { errorOfSum } from './estimate';
import { accuracyOf, gradeMove, lossBy, SMALLEST_COST, type Decision, type Loss } from './grade';
import { habitOf, type Habit } from './habits';
import { judgeMoves, ratingOf, type RatedMove } from './judge';
import { faultOf, type Fault } from './mistakes';
import { explain, type Reason } from './reasons';

const LESSONS = 3;
/** Some moves look costly only by the luck of the samples, so a few more get the second look. */
const SUSPECTS = 5;
const CLOSE_BUDGET = 1200;

/** A costly decision, with all that is needed to try it again. */
export interface Lesson extends Loss {
  /** The game before the move. */
  readonly game: Game;
  readonly played: Move;
  /** Every legal move, best first. */
  readonly ratings: readonly RatedMove[];
  readonly fault: Fault | null;
  readonly reasons: readonly Reason[];
}

export interface Review {
  /** After each move: the score, and what the same moves score with average refills. */
  readonly scores: readonly number[];
  readonly expected: readonly number[];
  /** From 0 to 100, or null if the player never had a choice that mattered. */
  readonly accuracy: number | null;
  /** Points above what the moves score on average. Bad luck is negative. */
  readonly luck: number;
  /** The standard error of the luck, and of the last expected score. */
  readonly luckError: number;
  readonly habit: Habit | null;
  /** Costliest first. */
  readonly lessons: readonly Lesson[];
}

function lookCloser(mode: Mode, { game, played }: Decision): Lesson {
  const ratings = judgeMoves(mode, game, CLOSE_BUDGET);
  const [best, own] = [ratings[0], ratingOf(ratings, played)];
  const [fault, reasons] = [faultOf(game, best, own), explain(game, best, own)];
  return { game, played, ratings, ...lossBy(ratings, played), fault, reasons };
}

function costliest<Item extends { readonly cost: number }>(items: readonly Item[]): Item[] {
  return items.filter(({ cost }) => cost >= SMALLEST_COST).sort((a, b) => b.cost - a.cost);
}

/** A chance that lay on the board for several moves is one lesson, not three. */
function costliestChances<Item extends Pick<Lesson, 'game' | 'cost'>>(
  items: readonly Item[],
  bestOf: (item: Item) => Move,
  most: number,
): Item[] {
  const found: { item: Item; chance: Tile[] }[] = [];
  for (const item of costliest(items)) {
    const chance = chanceOf(item.game, bestOf(item));
    if (!found.some((earlier) => isSameChance(earlier.chance, chance)))
      found.push({ item, chance });
    if (found.length === most) break;
  }
  return found.map(({ item }) => item);
}

/** Takes the lessons' decisions as the closer look judged them. */
function habitBeside(lessons: readonly Lesson[], decisions: readonly Decision[]): Habit | null {
  return habitOf(
    decisions.map((decision) => {
      const lesson = lessons.find(({ game }) => game === decision.game);
      if (!lesson) return decision;
      const { cost, costError, fault, ratings } = lesson;
      return { ...decision, cost, costError, fault, best: ratings[0].move, isListed: true };
    }),
  );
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
    const grade = gradeMove(mode, game, command.move);
    decisions.push({ ...grade, game, played: command.move });
    average = capped(average + grade.expected);
    scores.push(next.score);
    expected.push(Math.round(average));
    game = next;
    yield scores.length / (swaps.length + SUSPECTS);
  }

  const suspects = costliestChances(decisions, ({ best }) => best, SUSPECTS);
  const closer: Lesson[] = [];
  for (const suspect of suspects) {
    closer.push(lookCloser(mode, suspect));
    yield (swaps.length + closer.length) / (swaps.length + SUSPECTS);
  }
  // The closer look may have settled on the same move for two of them.
  const lessons = costliestChances(closer, ({ ratings }) => ratings[0].move, LESSONS);
  yield 1;
  return {
    scores,
    expected,
    accuracy: accuracyOf(decisions),
    luck: game.score - Math.round(average),
    luckError: errorOfSum(decisions.map(({ expectedError }) => expectedError)),
    habit: habitBeside(lessons, decisions),
    lessons,
  };
}

/** `report` hears the share of the work that is done, from 0 to 1. */
export const reviewGame = (
  mode: Mode,
  record: GameRecord,
  report?: (share: number) => void,
): Review => finish(reviewInSteps(mode, record), report);
