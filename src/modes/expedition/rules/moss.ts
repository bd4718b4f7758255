/** Moss marks a cell beside it, and takes the gem there after a move that clears no moss. */
import { CELLS, neighboursOf, type Cell } from '../../../engine/board';
import type { ClearedEvent } from '../../../engine/events';
import { openDice, pick } from '../../../engine/random';
import type { Step } from '../../../engine/step';
import { isFixed } from '../../../engine/terrain';
import { createTile, isObstacle } from '../../../engine/tile';
import type { LevelGame, LevelState } from './level';

/** An empty cell counts, since in the middle of a cascade it is about to be filled. */
function isWithinReach({ board, terrain }: LevelGame, cell: Cell): boolean {
  if (isFixed(board, terrain, cell) || isObstacle(board[cell])) return false;
  return neighboursOf(cell).some((other) => board[other]?.kind === 'moss');
}

/** Keeps the mark for as long as the moss can reach it. */
export function withMark(game: LevelGame): LevelGame {
  const { terrain, streams, board } = game;
  if (!terrain || (terrain.marked !== null && isWithinReach(game, terrain.marked))) return game;
  const hasMoss = board.some((tile) => tile?.kind === 'moss');
  const cells = hasMoss ? CELLS.filter((cell) => isWithinReach(game, cell)) : [];
  if (cells.length === 0 && terrain.marked === null) return game;
  // The stream that a mode has to itself, named for the first mode that did.
  const dice = openDice(streams.battle);
  const marked = cells.length > 0 ? pick(dice, cells) : null;
  return {
    ...game,
    terrain: { ...terrain, marked },
    streams: { ...streams, battle: dice.stream() },
  };
}

export function noteCutMoss(game: LevelGame, { tiles }: ClearedEvent): LevelGame {
  if (!tiles.some(({ kind }) => kind === 'moss')) return game;
  return withMark({ ...game, state: { ...game.state, mossMove: game.moves } });
}

export const isMossDue = ({ board, moves, state }: LevelGame): boolean =>
  state.mossMove < moves && board.some((tile) => tile?.kind === 'moss');

/** It takes only a gem. If something else has fallen on the mark, it waits. */
export function growMoss(game: LevelGame): Step<LevelState> {
  const { board, terrain, state, nextTileId } = game;
  const answered = { ...state, mossMove: game.moves };
  const cell = terrain?.marked ?? null;
  if (cell === null || (board[cell]?.colour ?? null) === null) {
    return { game: withMark({ ...game, state: answered }), events: [] };
  }
  const goals = state.goals.map((goal) =>
    goal.type === 'moss'
      ? { ...goal, left: goal.left + 1, count: Math.max(goal.count, goal.left + 1) }
      : goal,
  );
  const grown = {
    ...game,
    board: board.with(cell, createTile(nextTileId, { kind: 'moss', colour: null })),
    nextTileId: nextTileId + 1,
    state: { ...answered, goals },
  };
  return { game: withMark(grown), events: [{ type: 'mossGrew', cell }] };
}
