/** How one move compares with the others that were on offer. */
import type { Move } from '../engine/board';
import type { Game } from '../engine/game';
import type { Mode } from '../engine/mode';
import { swapIndex } from '../engine/moves';
import { sumOf } from '../engine/sum';
import type { Grade } from '../platform/profile/reviews';
import { errorOfSum, roundToKnown } from './estimate';
import { judgeMoves, ratingOf, type RatedMove } from './judge';
import { faultOf, type Fault } from './mistakes';

/** A smaller gap is within the noise of sampling. */
export const SMALLEST_COST = 10;
/** The points of one plain match. To give up less is never a slip. */
const SMALLEST_SLIP = 30;
/** A good move gives up less than this share of what a random one does. */
const GOOD_SHARE = 0.75;
const SMALLEST_BLUNDER = 400;
const CLOSE_BUDGET = 800;

export interface Loss {
  /** The worth given up against the best move, in points. */
  readonly cost: number;
  /** Its standard error. */
  readonly costError: number;
}

/** A sampled figure is not exact, so it is not shown as if it were. */
export const roughCost = ({ cost, costError }: Loss): number => roundToKnown(cost, costError);

export interface Judgement extends Loss {
  readonly grade: Grade;
  /** How much more it is worth than the middle one of the moves on offer. */
  readonly merit: number;
  /** What a move picked at random gives up on average. */
  readonly stake: number;
  /** What the move scores on average. */
  readonly expected: number;
  readonly expectedError: number;
  readonly best: Move;
  readonly fault: Fault | null;
}

export interface Decision extends Judgement {
  /** The game before the move. */
  readonly game: Game;
  readonly played: Move;
}

export function lossBy(ratings: readonly RatedMove[], move: Move): Loss {
  const [best, own] = [ratings[0], ratingOf(ratings, move)];
  const costError = errorOfSum([best.errors.worth, own.errors.worth]);
  return { cost: best.worth - own.worth, costError };
}

const stakeIn = (ratings: readonly RatedMove[]): number =>
  sumOf(ratings, ({ worth }) => ratings[0].worth - worth) / ratings.length;

export const ordinaryIn = (ratings: readonly RatedMove[]): RatedMove =>
  ratings[Math.floor(ratings.length / 2)];

export const isMistake = (grade: Grade): boolean => grade === 'slip' || grade === 'blunder';

/**
 * Good is measured against the other moves on offer. A fixed number of points would punish a player
 * for building a rich board, where more is at stake.
 */
export function gradeBy(ratings: readonly RatedMove[], move: Move): Grade {
  if (ratings.every((rating) => swapIndex(rating.move) === swapIndex(move))) return 'forced';
  const { cost, costError } = lossBy(ratings, move);
  if (cost < SMALLEST_COST) return 'best';
  // The player has the benefit of the samples' doubt.
  if (cost < SMALLEST_SLIP || cost - costError < GOOD_SHARE * stakeIn(ratings)) return 'good';
  return cost < SMALLEST_BLUNDER ? 'slip' : 'blunder';
}

/** The ratings behind all that is said of a move. None is called a blunder without a closer look. */
export function ratingsFor(mode: Mode, game: Game, move: Move): RatedMove[] {
  const ratings = judgeMoves(mode, game);
  return gradeBy(ratings, move) === 'blunder' ? judgeMoves(mode, game, CLOSE_BUDGET) : ratings;
}

export function gradeMove(mode: Mode, game: Game, move: Move): Judgement {
  const ratings = ratingsFor(mode, game, move);
  const [best, own] = [ratings[0], ratingOf(ratings, move)];
  const { cost, costError } = lossBy(ratings, move);
  return {
    grade: gradeBy(ratings, move),
    merit: own.worth - ordinaryIn(ratings).worth,
    cost,
    costError,
    stake: stakeIn(ratings),
    expected: own.points,
    expectedError: own.errors.points,
    best: best.move,
    fault: cost < SMALLEST_COST ? null : faultOf(game, best, own),
  };
}
