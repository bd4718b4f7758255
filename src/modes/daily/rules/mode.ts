import { newGame } from '../../../engine/deal';
import type { Mode } from '../../../engine/mode';

export const DAILY_MOVES = 30;

/** Thirty moves. The seed is the date, so everyone has the same deal and column refills. */
export const daily: Mode<null> = {
  id: 'daily',
  whenStuck: 'reshuffle',
  queuesSwaps: true,
  start: (day) => newGame('daily', day, null),
  movesLeft: (game) => DAILY_MOVES - game.moves,
  outcome: (game) => (game.moves >= DAILY_MOVES ? 'movesSpent' : null),
};
