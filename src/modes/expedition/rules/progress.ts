/** How much of a level is still to do, and how much of that a swap does. Hints and bots go by it. */
import { CELLS, columnOf, COLUMNS, SIZE, swapTiles, type Cell } from '../../../engine/board';
import type { Board, Move } from '../../../engine/board';
import { clear } from '../../../engine/clear';
import { draftOf } from '../../../engine/game';
import { isFixed, isHole } from '../../../engine/terrain';
import { isBreakable } from '../../../engine/tile';
import { advanceGoals, areGoalsMet, isOrdered } from './goals';
import type { LevelGame, Tracked } from './level';

/** Under a half, so that setting a special off is worth more than making one. */
const SHARE_FOR_MAKING = 0.4;
/** Any rock, moss or chain takes up room, but shifting one is worth less than one gem of an order. */
const WORK_PER_OBSTACLE = 0.005;

/** The clears that an idol is waiting for. It passes behind what is fixed, except at the foot. */
function clearsUnder({ board, terrain }: LevelGame, idol: Cell): number {
  const under = COLUMNS[columnOf(idol)].filter((cell) => cell > idol && !isHole(terrain, cell));
  const foot = under.at(-1);
  const inTheWay = under.filter(
    (cell) =>
      board[cell] !== null &&
      board[cell].kind !== 'idol' &&
      (cell === foot || !isFixed(board, terrain, cell)),
  );
  return inTheWay.length + inTheWay.filter((cell) => terrain?.chains.includes(cell)).length;
}

/** A goal's `left`, with what is part done taken off and what is in its way added. */
function stillToDo(game: LevelGame, goal: Tracked): number {
  const { board, terrain } = game;
  switch (goal.type) {
    case 'idol':
      return CELLS.filter((cell) => board[cell]?.kind === 'idol')
        .map((cell) => clearsUnder(game, cell))
        .reduce((sum, clears) => sum + (clears > 0 ? (clears + 1) / SIZE : 0), 0);
    case 'setOff': {
      const ready = board.filter((tile) => isOrdered(goal.kind, tile)).length;
      return goal.left - SHARE_FOR_MAKING * Math.min(ready, goal.left);
    }
    case 'frost':
      return goal.left + (terrain?.chains.filter((cell) => terrain.frost[cell] > 0).length ?? 0);
    default:
      return goal.left;
  }
}

function countBreakable(board: Board): number {
  let count = 0;
  for (const tile of board) if (tile?.colour === null && isBreakable(tile)) count++;
  return count;
}

/** About 1 for each goal at the start, and 0 once all are met. */
export function workLeft(game: LevelGame): number {
  if (areGoalsMet(game.state)) return 0;
  const obstacles = countBreakable(game.board) + (game.terrain?.chains.length ?? 0);
  return game.state.goals.reduce(
    (sum, goal) => sum + stillToDo(game, goal) / goal.count,
    WORK_PER_OBSTACLE * obstacles,
  );
}

/** It counts the first step alone, so it depends on nothing hidden. */
export function workLeftAfter(game: LevelGame, move: Move): number {
  const swapped = draftOf(game);
  swapped.board = swapTiles(game.board, move);
  swapped.trigger = { type: 'swap', move };
  swapped.chain = 0;
  const step = clear(swapped);
  return workLeft(advanceGoals(step.game, step.cleared).game);
}

export const progressBy = (game: LevelGame, move: Move): number =>
  workLeft(game) - workLeftAfter(game, move);
