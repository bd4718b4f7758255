import { newGame } from '../rules/deal';
import type { Mode } from '../rules/mode';
import { parseBoard } from '../rules/notation';

/** Any position under Classic's rules, without the help that Classic gives at level 1. */
export const practice: Mode<null> = {
  id: 'practice',
  whenStuck: 'end',
  queuesSwaps: true,
  start: (seed, board) =>
    newGame('practice', seed, null, board === undefined ? undefined : parseBoard(board)),
};
