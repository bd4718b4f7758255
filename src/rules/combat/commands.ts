import type { CombatantId } from './state';

export interface CastCommand {
  readonly type: 'cast';
  readonly ability: string;
  /** If left out: the hero for a self ability, and otherwise the current target. */
  readonly target?: CombatantId;
}

/** Each `index` is a place in the list on offer, from 0. */
export type BattleCommand =
  | CastCommand
  | { readonly type: 'target'; readonly target: CombatantId }
  | { readonly type: 'takeReward'; readonly index: number }
  | { readonly type: 'chooseEncounter'; readonly index: number };
