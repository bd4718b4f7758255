/** The one judgement behind the planner and the coach. */
import type { Move } from '../engine/board';
import type { Game } from '../engine/game';
import type { Mode } from '../engine/mode';
import { swapIndex } from '../engine/moves';
import { playCommand } from '../engine/play';
import { movesOn } from '../engine/turn';
import { errorOfMean } from './estimate';
import { imagineFutures } from './imagine';
import { prospectsOf, type Prospects } from './prospects';

/** Budgets count positions, so a judgement is the same on a fast device and a slow one. */
const USUAL_BUDGET = 160;
const FEWEST_SAMPLES = 8;

/** A move's averages over the sampled refills. */
export interface RatedMove extends Prospects {
  readonly move: Move;
  /** What the move itself scores, its cascade included. */
  readonly points: number;
  /** The points and the prospects together. Only the gap between two moves means anything. */
  readonly worth: number;
  /** The share of refills after which the game ended on a dead board. */
  readonly deadShare: number;
  /** The standard errors of those three. */
  readonly errors: Readonly<Record<'points' | 'worth' | 'deadShare', number>>;
}

/** Which tile is moved matters only with a Wildcard, the one way that a match holds both cells. */
function candidates(mode: Mode, game: Game): Move[] {
  return movesOn(mode, game).flatMap((move) => {
    const wild = [move.from, move.to].some((cell) => game.board[cell]?.kind === 'wildcard');
    return wild ? [move, { from: move.to, to: move.from }] : [move];
  });
}

const worthOf = (points: number, { held, setUp, time, danger }: Prospects): number =>
  points + held + setUp + time - danger;

function judgeMove(mode: Mode, futures: readonly Game[], move: Move): RatedMove {
  const mean = { points: 0, held: 0, setUp: 0, time: 0, danger: 0, openMoves: 0, deadShare: 0 };
  const weight = 1 / futures.length;
  const [points, worths, deaths]: number[][] = [[], [], []];
  for (const future of futures) {
    const { game } = playCommand(mode, future, { type: 'swap', move });
    const prospects = prospectsOf(mode, game);
    const scored = game.score - future.score;
    mean.points += weight * scored;
    mean.held += weight * prospects.held;
    mean.setUp += weight * prospects.setUp;
    mean.time += weight * prospects.time;
    mean.danger += weight * prospects.danger;
    mean.openMoves += weight * prospects.openMoves;
    if (game.outcome === 'noMoves') mean.deadShare += weight;
    points.push(scored);
    worths.push(worthOf(scored, prospects));
    deaths.push(Number(game.outcome === 'noMoves'));
  }
  const errors = {
    points: errorOfMean(points),
    worth: errorOfMean(worths),
    deadShare: errorOfMean(deaths),
  };
  return { ...mean, move, worth: worthOf(mean.points, mean), errors };
}

/**
 * Every legal move, best first. All are played into the same made-up refills, so a lucky sample
 * lifts them alike and the gaps between them stay true.
 */
export function judgeMoves(mode: Mode, game: Game, budget = USUAL_BUDGET): RatedMove[] {
  const moves = candidates(mode, game);
  const samples = Math.max(FEWEST_SAMPLES, Math.floor(budget / Math.max(2, moves.length)));
  const futures = imagineFutures(game, samples);
  return moves.map((move) => judgeMove(mode, futures, move)).sort((a, b) => b.worth - a.worth);
}

/** The rating on a legal move, in whichever direction it was made. */
export function ratingOf(ratings: readonly RatedMove[], move: Move): RatedMove {
  const alike = ratings.filter((rating) => swapIndex(rating.move) === swapIndex(move));
  return alike.find((rating) => rating.move.from === move.from) ?? { ...alike[0], move };
}
