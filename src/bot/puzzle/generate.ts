/**
 * Builds a position by playing backwards: push in the runs that a move would clear, then undo a
 * swap so that none is left. The Daily Puzzles come from here, so no draw may ever change.
 */
import { CELL_COUNT, COLUMNS, neighboursOf, SIZE, swapTiles } from '../../rules/board';
import type { Board, Cell } from '../../rules/board';
import { pick, shuffled, type Dice } from '../../rules/random';
import { findRuns, hasRun } from '../../rules/runs';
import { plainGem, type Colour } from '../../rules/tile';

/** The column of each gem of a run of three: all one for an upright run. */
export type Footprint = readonly number[];

export interface Plan {
  /** The position that is left after the planned moves. */
  readonly ending: Board;
  readonly colours: readonly Colour[];
  /** For each move, from the last to the first, the runs that it clears one after another. */
  readonly moves: readonly (readonly Footprint[])[];
}

const TRIES_FOR_A_MOVE = 12;

const heightOf = (board: Board, column: number): number =>
  COLUMNS[column].filter((cell) => board[cell] !== null).length;

/** Lifts what stands in the way. Null if a column is full. */
function pushIn(board: Board, footprint: Footprint, colour: Colour, dice: Dice): Board | null {
  const level = dice.below(1 + Math.min(...footprint.map((column) => heightOf(board, column))));
  const pushed = board.slice();
  for (const column of footprint) {
    if (pushed[column] !== null) return null;
    const place = CELL_COUNT - SIZE * (level + 1) + column;
    for (let cell = column; cell < place; cell += SIZE) pushed[cell] = pushed[cell + SIZE];
    pushed[place] = plainGem(place, colour);
  }
  return pushed;
}

/** The cells of the board's run, if it has just one and that would make no special. */
function loneRun(board: Board): readonly Cell[] | null {
  const runs = findRuns(board);
  return runs.length === 1 && runs[0].cells.length === 3 ? runs[0].cells : null;
}

function unswap(board: Board, run: readonly Cell[], dice: Dice): Board | null {
  const swaps = run
    .flatMap((to) => neighboursOf(to).map((from) => ({ from, to })))
    .filter(({ from }) => board[from] !== null);
  const swap = shuffled(dice, swaps).find((each) => !hasRun(swapTiles(board, each)));
  return swap ? swapTiles(board, swap) : null;
}

/** Each run must split the one pushed in before it, which makes that one a cascade. */
function unplay(start: Board, runs: readonly Footprint[], plan: Plan, dice: Dice): Board | null {
  let board: Board | null = start;
  let run: readonly Cell[] | null = null;
  for (const [index, footprint] of runs.entries()) {
    board = pushIn(board, footprint, pick(dice, plan.colours), dice);
    if (!board) return null;
    run = loneRun(board);
    // Two runs at once will do as well, if one swap can undo them both.
    if (!run && index === 0) return null;
  }
  return unswap(board, run ?? findRuns(board)[0].cells, dice);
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
