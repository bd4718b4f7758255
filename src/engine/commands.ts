import type { Move } from './board';
import type { BattleCommand } from '../modes/battle/rules/commands';

export interface SwapCommand {
  readonly type: 'swap';
  readonly move: Move;
  /** Milliseconds on the game's clock since the last move, in modes that have one. */
  readonly spent?: number;
}

/** Ends a game that the board will not end: the time ran out, or the player is done with Zen. */
export interface FinishCommand {
  readonly type: 'finish';
}

/** A command that the mode carries out by itself. */
export type ModeCommand = FinishCommand | BattleCommand;

/** Everything a player can do to a game. A mode, a seed and these replay to one result. */
export type Command = SwapCommand | ModeCommand;
