import { newGame } from '../../../engine/deal';
import type { Mode } from '../../../engine/mode';
import { parseBoard } from '../../../engine/notation';

/** Any position under Classic's rules, without the help that Classic gives at level 1. */
export const practice: Mode<null> = {
  id: 'practice',
  whenStuck: 'end',
  queuesSwaps: true,
  start: (seed, board) =>
    newGame('practice', seed, null, board === undefined ? undefined : parseBoard(board)),
};
