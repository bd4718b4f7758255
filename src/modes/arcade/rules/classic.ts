import { newGame } from '../../../engine/deal';
import type { Mode } from '../../../engine/mode';
import { levelOf } from '../../../engine/score';

/** Play until the board has no move. */
export const classic: Mode<null> = {
  id: 'classic',
  whenStuck: 'end',
  queuesSwaps: true,
  start: (seed) => newGame('classic', seed, null),
  // Left to chance, about one game in twenty-five would die within ten moves.
  redrawsDeadRefills: (game) => levelOf(game.score) === 1,
};
