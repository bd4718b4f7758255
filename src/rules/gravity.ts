import { CELL_COUNT, SIZE } from './board';
import { draftOf, type Game } from './game';
import type { Step } from './step';

/** Tiles drop into the gaps below them, which leaves the gaps at the top of each column. */
export function fall<State>(game: Game<State>): Step<State> {
  const board = game.board.slice();
  for (let bottom = CELL_COUNT - SIZE; bottom < CELL_COUNT; bottom++) {
    let floor = bottom;
    for (let cell = bottom; cell >= 0; cell -= SIZE) {
      const tile = board[cell];
      if (tile === null) continue;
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
