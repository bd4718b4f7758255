/** What the combat steps tell the two charts in machines/. */
import type { CombatantId } from './state';

export interface CastSignal {
  readonly type: 'CAST';
  readonly ability: string;
  /** Null for a cast on oneself. */
  readonly target: CombatantId | null;
  readonly fallen: readonly CombatantId[];
  readonly turn: number;
}

export type WindowSignal =
  | CastSignal
  | { readonly type: 'TURN_STARTED' }
  | { readonly type: 'RESET' }
  | { readonly type: 'NEW_FIGHT' };

export type RunSignal =
  | { readonly type: 'FIGHT_WON' }
  | { readonly type: 'HERO_FELL' }
  | { readonly type: 'REWARD_TAKEN' }
  | { readonly type: 'ENCOUNTER_CHOSEN' }
  | { readonly type: 'GAVE_UP' };
