/** How one move compares with the others that were on offer, and a whole game's accuracy. */
import type { Move } from '../engine/board';
import type { Game } from '../engine/game';
import type { Mode } from '../engine/mode';
import { sumOf } from '../engine/sum';
import { errorOfSum, roundToKnown } from './estimate';
import { judgeMoves, ratingOf, type RatedMove } from './judge';
import { faultOf, type Fault } from './mistakes';

/** A smaller gap is within the noise of sampling. */
export const SMALLEST_COST = 10;

export interface Loss {
  /** The worth given up against the best move, in points. */
  readonly cost: number;
  /** Its standard error. */
  readonly costError: number;
}

/** A sampled figure is not exact, so it is not shown as if it were. */
export const roughCost = ({ cost, costError }: Loss): number => roundToKnown(cost, costError);

export interface Grade extends Loss {
  /** What a move picked at random gives up on average. */
  readonly stake: number;
  /** What the move scores on average. */
  readonly expected: number;
  readonly expectedError: number;
  readonly best: Move;
  readonly fault: Fault | null;
}

export interface Decision extends Grade {
  /** The game before the move. */
  readonly game: Game;
  readonly played: Move;
}

export function lossBy(ratings: readonly RatedMove[], move: Move): Loss {
  const [best, own] = [ratings[0], ratingOf(ratings, move)];
  const costError = errorOfSum([best.errors.worth, own.errors.worth]);
  return { cost: best.worth - own.worth, costError };
}

export function gradeMove(mode: Mode, game: Game, move: Move): Grade {
  const ratings = judgeMoves(mode, game);
  const [best, own] = [ratings[0], ratingOf(ratings, move)];
  const { cost, costError } = lossBy(ratings, move);
  return {
    cost,
    costError,
    stake: sumOf(ratings, ({ worth }) => best.worth - worth) / ratings.length,
    expected: own.points,
    expectedError: own.errors.points,
    best: best.move,
    fault: cost < SMALLEST_COST ? null : faultOf(game, best, own),
  };
}

/**
 * The share of all that was at stake which the player won: 0 for picking at random or worse, and
 * 100 for the best move every time. Null if no choice mattered.
 */
export function accuracyOf(grades: readonly Pick<Grade, 'cost' | 'stake'>[]): number | null {
  const atStake = sumOf(grades, ({ stake }) => stake);
  if (atStake === 0) return null;
  return Math.round(100 * Math.max(0, 1 - sumOf(grades, ({ cost }) => cost) / atStake));
}
