import type { Move } from '../rules/board';
import type { Game } from '../rules/game';
import type { Mode } from '../rules/mode';
import { playCommand } from '../rules/play';
import type { GameRecord } from '../rules/record';
import { capped } from '../rules/score';
import { firesOnSwap, type Tile } from '../rules/tile';
import { previewSwap } from '../rules/turn';
import { faultOf, type Fault } from './faults';
import { judgeMoves, verdictOn, type Verdict } from './judge';
import { explain } from './reasons';

const LESSONS = 3;
/** Some moves look costly only by the luck of the samples, so a few more get the second look. */
const SUSPECTS = 5;
const CLOSE_BUDGET = 1200;
/** A smaller gap is within the noise of sampling. */
export const SMALLEST_COST = 10;
/** A move that gives up this much, about what a good move scores, is half accurate. */
const HALF_ACCURATE_COST = 100;

export interface Grade {
  /** The worth given up against the best move, in points. */
  readonly cost: number;
  /** What the move scores on average. */
  readonly expected: number;
  readonly best: Move;
  readonly choices: number;
}

/** A costly decision, with all that is needed to try it again. */
export interface Lesson {
  /** The game before the move. */
  readonly game: Game;
  readonly played: Move;
  /** Every legal move, best first. */
  readonly verdicts: readonly Verdict[];
  readonly cost: number;
  readonly fault: Fault | null;
  readonly reason: string;
}

export interface Review {
  /** After each move: the score, and what the same moves score with average refills. */
  readonly scores: readonly number[];
  readonly expected: readonly number[];
  /** From 0 to 100, or null if the player never had a choice. */
  readonly accuracy: number | null;
  /** Points above what the moves score on average. Bad luck is negative. */
  readonly luck: number;
  /** Costliest first. */
  readonly lessons: readonly Lesson[];
}

export const costOf = (verdicts: readonly Verdict[], move: Move): number =>
  verdicts[0].worth - verdictOn(verdicts, move).worth;

export function gradeMove(mode: Mode, game: Game, move: Move): Grade {
  const verdicts = judgeMoves(mode, game);
  const expected = verdictOn(verdicts, move).points;
  return {
    cost: costOf(verdicts, move),
    expected,
    best: verdicts[0].move,
    choices: verdicts.length,
  };
}

function accuracyOf(grades: readonly Grade[]): number | null {
  const marks = grades
    .filter(({ choices }) => choices > 1)
    .map(({ cost }) => HALF_ACCURATE_COST / (HALF_ACCURATE_COST + cost));
  if (marks.length === 0) return null;
  return Math.round((100 * marks.reduce((sum, mark) => sum + mark)) / marks.length);
}

interface Decision extends Grade {
  readonly game: Game;
  readonly played: Move;
}

function lookCloser(mode: Mode, { game, played }: Decision): Lesson {
  const verdicts = judgeMoves(mode, game, CLOSE_BUDGET);
  const [best, own] = [verdicts[0], verdictOn(verdicts, played)];
  const [fault, reason] = [faultOf(game, best, own), explain(game, best, own)];
  return { game, played, verdicts, cost: costOf(verdicts, played), fault, reason };
}

function costliest<Item extends { readonly cost: number }>(items: readonly Item[]): Item[] {
  return items.filter(({ cost }) => cost >= SMALLEST_COST).sort((a, b) => b.cost - a.cost);
}

/** The tiles that make a move possible: the special that it fires, or else those that it lines up. */
function chanceOf(game: Game, move: Move): Tile[] {
  const swapped = [move.from, move.to].map((cell) => game.board[cell]);
  const { cells, tiles, matches } = previewSwap(game, move);
  if (matches.length === 0)
    return tiles.filter((tile) => swapped.includes(tile) && firesOnSwap(tile));
  const linedUp = matches.flatMap(({ runs }) => runs).flatMap((run) => run.cells);
  return tiles.filter((_, index) => linedUp.includes(cells[index]));
}

/** Two tiles in common are one run, even if it has fallen or another gem would complete it. */
function isSameChance(one: readonly Tile[], other: readonly Tile[]): boolean {
  const shared = one.filter((tile) => other.some(({ id }) => id === tile.id));
  return shared.length >= 2 || shared.some(firesOnSwap);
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

/** `report` hears the share of the work that is done, from 0 to 1. */
export function reviewGame(
  mode: Mode,
  record: GameRecord,
  report?: (share: number) => void,
): Review {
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
    report?.(scores.length / (swaps.length + SUSPECTS));
  }

  const suspects = costliestChances(decisions, ({ best }) => best, SUSPECTS);
  const lessons = suspects.map((suspect, index) => {
    report?.((swaps.length + index) / (swaps.length + SUSPECTS));
    return lookCloser(mode, suspect);
  });
  report?.(1);
  return {
    scores,
    expected,
    accuracy: accuracyOf(decisions),
    luck: game.score - Math.round(average),
    // The closer look may have settled on the same move for two of them.
    lessons: costliestChances(lessons, ({ verdicts }) => verdicts[0].move, LESSONS),
  };
}
