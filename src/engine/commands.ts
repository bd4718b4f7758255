import type { Move } from './board';

/** Time is counted in tenths of a second, which keeps shared links short. */
export const TIME_GRAIN = 100;

export interface SwapCommand {
  readonly type: 'swap';
  readonly move: Move;
  /** Milliseconds on the game's clock since the last move, in modes that have one. */
  readonly spent?: number;
}

/** Ends a game that the board will not end: the time ran out, or the player has had enough. */
interface FinishCommand {
  readonly type: 'finish';
}

/** @public The commands other than a swap. A mode adds its own, with `declare module`. */
export interface CommandKinds {
  finish: FinishCommand;
}

/** A command that the mode carries out by itself. */
export type ModeCommand = CommandKinds[keyof CommandKinds];

/** Everything a player can do to a game. A mode, a seed and these replay to one result. */
export type Command = SwapCommand | ModeCommand;
