import { newGame } from '../../../engine/deal';
import type { Mode } from '../../../engine/mode';

export interface ZenState {
  readonly finished: boolean;
}

/** Endless: only the player ends it. */
export const zen: Mode<ZenState> = {
  id: 'zen',
  whenStuck: 'reshuffle',
  queuesSwaps: true,
  start: (seed) => newGame('zen', seed, { finished: false }),
  refusal: (_, { type }) => (type === 'swap' || type === 'finish' ? null : { type: 'onlySwaps' }),
  act: (game) => ({ game: { ...game, state: { finished: true } }, events: [] }),
  outcome: (game) => (game.state.finished ? 'finished' : null),
};
