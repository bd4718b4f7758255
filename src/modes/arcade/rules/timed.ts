import { TIME_GRAIN } from '../../../engine/commands';
import { newGame } from '../../../engine/deal';
import type { ClearedEvent } from '../../../engine/events';
import type { Mode } from '../../../engine/mode';

export const STARTING_TIME = 120_000;
const LEAST_MOVE_COST = 1000;
/** Added time shrinks with every move and is gone at this one, so every game ends. */
const LAST_PAID_MOVE = 200;

const SECONDS_FOR_SPECIAL: Readonly<Record<string, number>> = { flame: 3, hypercube: 4, star: 5 };

export interface TimedState {
  /** Milliseconds on the clock after the last move. */
  readonly remaining: number;
}

export interface TimedProblem {
  readonly type: 'timeRanOut';
}

declare module '../../../engine/problem' {
  interface ProblemKinds {
    timed: TimedProblem;
  }
}

function timeEarned({ made, chain }: ClearedEvent, moves: number): number {
  const forSpecials = made.reduce((sum, { face }) => sum + SECONDS_FOR_SPECIAL[face.kind], 0);
  const forChain = chain >= 3 ? chain - 1 : 0;
  const full = (forSpecials + forChain) * 1000;
  const movesLeft = Math.max(0, LAST_PAID_MOVE - moves);
  return Math.round((full * movesLeft) / (LAST_PAID_MOVE * TIME_GRAIN)) * TIME_GRAIN;
}

function costOf(spent = 0): number {
  return Math.max(LEAST_MOVE_COST, Math.floor(spent / TIME_GRAIN) * TIME_GRAIN);
}

/** Two minutes. The rules hold no clock: each swap says how long the player took over it. */
export const timed: Mode<TimedState> = {
  id: 'timed',
  whenStuck: 'reshuffle',
  queuesSwaps: false,
  start: (seed) => newGame('timed', seed, { remaining: STARTING_TIME }),
  refusal(game, command) {
    if (command.type === 'finish') return null;
    if (command.type !== 'swap') return { type: 'onlySwaps' };
    return (command.spent ?? 0) > game.state.remaining ? { type: 'timeRanOut' } : null;
  },
  act: (game) => ({ game: { ...game, state: { remaining: 0 } }, events: [] }),
  afterSwap(game, { spent }) {
    const remaining = Math.max(0, game.state.remaining - costOf(spent));
    return { game: { ...game, state: { remaining } }, events: [] };
  },
  afterClear(game, cleared) {
    const milliseconds = timeEarned(cleared, game.moves);
    if (milliseconds === 0) return { game, events: [] };
    return {
      game: { ...game, state: { remaining: game.state.remaining + milliseconds } },
      events: [{ type: 'timeAdded', milliseconds }],
    };
  },
  outcome: (game) => (game.state.remaining === 0 ? 'timeUp' : null),
  timeLeft: (game) => game.state.remaining,
};
