import { newGame } from './deal';
import type { ModeId } from './game';
import type { Mode } from './mode';
import { parseBoard } from './notation';

/** The shared turn with nothing added, on any position. A mode's id is part of each of its seeds. */
export const plainRules = (id: ModeId): Mode<null> => ({
  id,
  whenStuck: 'end',
  queuesSwaps: true,
  start: (seed, board) =>
    newGame(id, seed, null, board === undefined ? undefined : parseBoard(board)),
});
