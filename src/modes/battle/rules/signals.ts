/** What the combat steps tell the three charts in machines/, and what those ask for in return. */
import type { CombatantId } from './state';

export interface CastSignal {
  readonly type: 'CAST';
  /** An ability, an enemy's move or a feat. */
  readonly ability: string;
  /** Null for a cast on oneself, and for a feat. */
  readonly target: CombatantId | null;
  readonly fallen: readonly CombatantId[];
  readonly turn: number;
  /** What a relic adds to the window, if this opens it. */
  readonly extraTurns?: number;
}

export type WindowSignal =
  | CastSignal
  | { readonly type: 'TURN_STARTED' }
  | { readonly type: 'REFRESH'; readonly extraTurns: number }
  | { readonly type: 'RESET' | 'NEW_FIGHT' };

export interface NextSignal {
  readonly type: 'NEXT';
  readonly alive: readonly CombatantId[];
  readonly hasFuses: boolean;
}

export type FightSignal =
  NextSignal | { readonly type: 'BEGIN' | 'SWAPPED' | 'ENEMIES_FELL' | 'HERO_FELL' };

export type FightAction = 'startHeroTurn' | 'endHeroTurn' | 'burnFuses' | 'takeEnemyTurn';

export type RunSignal =
  | { readonly type: 'TRAVEL'; readonly lane: number }
  | { readonly type: 'FIGHT_WON' | 'HERO_FELL' | 'OFFER_TAKEN' | 'LEFT' | 'GAVE_UP' };

export type RunAction =
  | 'startFight'
  | 'gatherSpoils'
  | 'pitchCamp'
  | 'stockShop'
  | 'meetEvent'
  | 'withdrawOffers'
  | 'endRun';
