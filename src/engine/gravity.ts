import { CELL_COUNT, SIZE } from './board';
import { draftOf, type Game } from './game';
import type { Step } from './step';
import { isFixed } from './terrain';

/** Tiles drop straight into the gaps below them, passing behind holes and whatever is fixed. */
export function fall<State>(game: Game<State>): Step<State> {
  const { terrain } = game;
  const board = game.board.slice();
  for (let bottom = CELL_COUNT - SIZE; bottom < CELL_COUNT; bottom++) {
    let floor = bottom;
    while (floor >= 0 && board[floor] !== null) floor -= SIZE;
    for (let cell = floor - SIZE; cell >= 0; cell -= SIZE) {
      const tile = board[cell];
      if (tile === null || isFixed(board, terrain, cell)) continue;
      while (isFixed(board, terrain, floor)) floor -= SIZE;
      if (cell !== floor) {
        board[floor] = tile;
        board[cell] = null;
      }
      floor -= SIZE;
    }
  }
  const next = draftOf(game);
  next.board = board;
  return { game: next, events: [] };
}
