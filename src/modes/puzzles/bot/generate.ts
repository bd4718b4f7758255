/**
 * Builds a position by playing backwards: push in the runs that a move would clear, then undo a
 * swap so that none is left. The Daily Puzzles come from here, so no draw may ever change.
 */
import { columnOf, COLUMNS, neighboursOf, SIZE, swapTiles } from '../../../engine/board';
import type { Board, Cell } from '../../../engine/board';
import { pick, shuffled, type Dice } from '../../../engine/random';
import { hasRun } from '../../../engine/runs';
import { plainGem, type Colour } from '../../../engine/tile';

/** The cells of a run that rests on the floor, the lowest first. */
export type Footprint = readonly Cell[];

export interface Plan {
  /** The position that is left after the planned moves. */
  readonly ending: Board;
  readonly colours: readonly Colour[];
  /** The runs of each move, from the last move to the first. */
  readonly moves: readonly (readonly Footprint[])[];
}

const TRIES_FOR_A_MOVE = 20;

/** To any height at which the run still rests on something. */
function raise(board: Board, footprint: Footprint, dice: Dice): Cell[] {
  const heights = footprint.map(
    (foot) => COLUMNS[columnOf(foot)].filter((cell) => board[cell] !== null).length,
  );
  const rows = dice.below(1 + Math.min(...heights));
  return footprint.map((cell) => cell - rows * SIZE);
}

/** Lifts what stands in the way. Null if a column is full. */
function pushIn(board: Board, run: readonly Cell[], colour: Colour): Board | null {
  const pushed = board.slice();
  for (const place of run) {
    const top = columnOf(place);
    if (place < 0 || pushed[top] !== null) return null;
    for (let cell = top; cell < place; cell += SIZE) pushed[cell] = pushed[cell + SIZE];
    pushed[place] = plainGem(place, colour);
  }
  return pushed;
}

function unswap(board: Board, run: readonly Cell[], dice: Dice): Board | null {
  const swaps = run
    .flatMap((to) => neighboursOf(to).map((from) => ({ from, to })))
    .filter(({ from }) => board[from] !== null);
  const swap = shuffled(dice, swaps).find((each) => !hasRun(swapTiles(board, each)));
  return swap ? swapTiles(board, swap) : null;
}

/** A run that is split by the next one to be pushed in will clear as a cascade. */
function unplay(later: Board, runs: readonly Footprint[], plan: Plan, dice: Dice): Board | null {
  let board: Board | null = later;
  let run: readonly Cell[] = [];
  for (const footprint of runs) {
    run = raise(board, footprint, dice);
    board = pushIn(board, run, pick(dice, plan.colours));
    if (!board) return null;
  }
  return unswap(board, run, dice);
}

/** Null if the plan did not work out. Only the solver can say what a position is worth. */
export function buildBackwards(plan: Plan, dice: Dice): Board | null {
  let board = plan.ending;
  for (const runs of plan.moves) {
    let earlier: Board | null = null;
    for (let tries = 0; !earlier && tries < TRIES_FOR_A_MOVE; tries++) {
      earlier = unplay(board, runs, plan, dice);
    }
    if (!earlier) return null;
    board = earlier;
  }
  return board;
}
