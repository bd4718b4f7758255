import type { Cell } from '../../../engine/board';
import type { CombatantId } from './state';

export interface CastCommand {
  readonly type: 'cast';
  readonly ability: string;
  /** If left out: the hero for a self ability, and otherwise the current target. */
  readonly target?: CombatantId;
  /** For an ability that is aimed at the board. */
  readonly aim?: Cell;
}

export interface TakeCommand {
  readonly type: 'take';
  /** A place in the room's offers, from 0. */
  readonly index: number;
  /** The ability that is given up for a new one. */
  readonly trade?: string;
}

export type BattleCommand =
  | CastCommand
  | TakeCommand
  | { readonly type: 'target'; readonly target: CombatantId }
  | { readonly type: 'leave' }
  | { readonly type: 'travel'; readonly lane: number };

declare module '../../../engine/commands' {
  interface CommandKinds {
    battle: BattleCommand;
  }
}
