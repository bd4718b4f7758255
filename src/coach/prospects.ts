/** What a board at rest promises for the rest of the game, in points. */
import type { Board } from '../engine/board';
import type { Game } from '../engine/game';
import type { Mode } from '../engine/mode';
import { sumOf } from '../engine/sum';
import { firesOnSwap, type TileKind } from '../engine/tile';
import { movesOn, previewSwap } from '../engine/turn';

export interface Prospects {
  /** Specials and reward tiles that are still to go off. */
  readonly held: number;
  /** The next move's best opening, and the room to choose. */
  readonly setUp: number;
  readonly time: number;
  /** What the risk of a dead board costs. */
  readonly danger: number;
  /** Legal swaps that spend no Hypercube or Rainbow. A count, not points. */
  readonly openMoves: number;
}

/** A little under what each brings when well used, so that a good use beats holding on. */
export const HELD_WORTH: Readonly<Record<TileKind, number>> = {
  plain: 0,
  multiplier: 35,
  wildcard: 50,
  flame: 70,
  star: 130,
  hypercube: 190,
  rainbow: 380,
  rock: 0,
  idol: 0,
  moss: 0,
};

export const heldWorthOn = (board: Board): number =>
  sumOf(board, (tile) => (tile && tile.kind !== 'plain' ? HELD_WORTH[tile.kind] : 0));

/** With this many moves left, a held tile has an even chance of being put to use. */
const MOVES_TO_USE = 5;
const SHARE_OF_NEXT_MOVE = 0.6;
export const POINTS_PER_OPEN_MOVE = 3;

/** A steady player's pace, which turns a clock into moves and moves into points. */
const MILLISECONDS_PER_MOVE = 2000;
const POINTS_PER_MOVE = 100;

/** What an early end loses: about the next thirty moves. */
const LIFE = 30 * POINTS_PER_MOVE;
/** What is left of the risk with none, one, and more Hypercubes or Rainbows in reserve. */
const RISK_WITH_RESERVE = [1, 0.16, 0.1];

/** The chance of a dead board within thirty moves, fitted to games that follow the hint. */
function riskOfDying(board: Board, openMoves: number): number {
  const reserve = Math.min(board.filter(firesOnSwap).length, RISK_WITH_RESERVE.length - 1);
  return (0.1 + 0.9 / (1 + openMoves)) * RISK_WITH_RESERVE[reserve];
}

function openings(mode: Mode, game: Game): { openMoves: number; best: number } {
  let [openMoves, best] = [0, 0];
  for (const move of movesOn(mode, game)) {
    if (firesOnSwap(game.board[move.from]) || firesOnSwap(game.board[move.to])) continue;
    const { points, made } = previewSwap(game, move);
    const worth = made.reduce((sum, { face }) => sum + HELD_WORTH[face.kind], points);
    best = Math.max(best, worth);
    openMoves++;
  }
  return { openMoves, best };
}

export function prospectsOf(mode: Mode, game: Game): Prospects {
  if (game.outcome !== null) {
    const danger = game.outcome === 'noMoves' ? LIFE : 0;
    return { held: 0, setUp: 0, time: 0, danger, openMoves: 0 };
  }
  const movesOnClock = mode.timeLeft && mode.timeLeft(game) / MILLISECONDS_PER_MOVE;
  const movesLeft = Math.min(mode.movesLeft?.(game) ?? Infinity, movesOnClock ?? Infinity);
  const { openMoves, best } = openings(mode, game);
  return {
    held: heldWorthOn(game.board) / (1 + MOVES_TO_USE / movesLeft),
    setUp: SHARE_OF_NEXT_MOVE * best + POINTS_PER_OPEN_MOVE * openMoves,
    time: (movesOnClock ?? 0) * POINTS_PER_MOVE,
    danger: mode.whenStuck === 'end' ? LIFE * riskOfDying(game.board, openMoves) : 0,
    openMoves,
  };
}
