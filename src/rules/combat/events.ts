import type { Cell } from '../board';
import type { BoardEffect, Bonus, DamageType, Encounter, Pool } from './definitions';
import type { RunSignal, WindowSignal } from './signals';
import type { CombatantId, Reward } from './state';

export interface Who {
  readonly id: CombatantId;
  readonly name: string;
}

export interface Cause {
  readonly type:
    'ability' | 'move' | 'gems' | 'combo' | 'status' | 'thorns' | 'fuse' | 'relic' | 'rest';
  readonly name: string;
}

/** A hit is the sum of its `add` parts, times each `percent` part, rounded half up once. */
export interface DamagePart {
  readonly type: 'add' | 'percent';
  readonly value: number;
  readonly label: string;
}

export interface HitEvent {
  readonly type: 'hit';
  /** Null for a status. */
  readonly source: Who | null;
  readonly target: Who;
  readonly cause: Cause;
  readonly damageType: DamageType;
  readonly parts: readonly DamagePart[];
  /** What the parts come to. Block takes `blocked` of it, and health the rest. */
  readonly amount: number;
  readonly blocked: number;
  readonly healthLeft: number;
}

interface AboutCombo {
  readonly owner: Who;
  readonly comboId: string;
  readonly comboName: string;
}

export type ComboEvent = AboutCombo &
  (
    | { readonly type: 'comboStarted'; readonly total: number; readonly turnsLeft: number }
    | { readonly type: 'comboProgressed'; readonly step: number; readonly total: number }
    | { readonly type: 'comboCompleted'; readonly bonuses: readonly Bonus[] }
    | { readonly type: 'comboFailed'; readonly reason: 'expired' | 'reset' }
  );

/** A signal that moved a chart, so that an inspector can send the same to a mirror of it. */
export type ChartEvent =
  | {
      readonly type: 'windowSignalled';
      readonly owner: CombatantId;
      readonly comboId: string;
      readonly signal: WindowSignal;
    }
  | { readonly type: 'runSignalled'; readonly signal: RunSignal };

type CombatantEvent = { readonly who: Who } & (
  | { readonly type: 'healed'; readonly amount: number; readonly cause: Cause }
  | { readonly type: 'blockGained'; readonly amount: number; readonly cause: Cause }
  | { readonly type: 'statusApplied'; readonly status: string; readonly amount: number }
  | { readonly type: 'statusEnded'; readonly status: string }
  | { readonly type: 'enemyActed'; readonly move: string; readonly name: string }
  | { readonly type: 'enemyStunned' }
  | { readonly type: 'armourBroken' }
  | { readonly type: 'chantBroken' }
  | { readonly type: 'manaStolen'; readonly pool: Pool; readonly amount: number }
  | { readonly type: 'columnLocked'; readonly column: number; readonly turns: number }
  | {
      readonly type: 'fuseLit';
      readonly cell: Cell;
      readonly turns: number;
      readonly damage: number;
    }
  | { readonly type: 'targeted' }
  | { readonly type: 'defeated' }
);

type RunEvent =
  | {
      readonly type: 'fightStarted';
      readonly fight: number;
      readonly encounter: string;
      readonly enemies: readonly string[];
    }
  | {
      readonly type: 'fightWon';
      readonly fight: number;
      readonly encounter: string;
      readonly rank: Encounter['rank'];
      readonly turns: number;
      readonly combos: number;
      /** The hero's, before resting. */
      readonly health: number;
    }
  | { readonly type: 'rewardTaken'; readonly reward: Reward }
  | {
      readonly type: 'runEnded';
      readonly classId: string;
      readonly outcome: 'victory' | 'defeat';
      readonly fight: number;
    };

export type BattleEvent =
  | {
      readonly type: 'abilityCast';
      readonly ability: string;
      readonly name: string;
      readonly target: Who;
      readonly pool: Pool;
      readonly cost: number;
    }
  | HitEvent
  | {
      readonly type: 'manaGained';
      readonly pool: Pool;
      readonly amount: number;
      /** What did not fit in the pool. */
      readonly wasted: number;
      readonly cause: Cause;
    }
  | { readonly type: 'cooldownReset'; readonly ability: string }
  | {
      readonly type: 'boardChanged';
      readonly change: BoardEffect['type'];
      readonly cells: readonly Cell[];
    }
  | { readonly type: 'columnUnlocked'; readonly column: number }
  | { readonly type: 'fuseDefused'; readonly tile: number }
  | { readonly type: 'fuseExploded'; readonly cell: Cell }
  | { readonly type: 'relicTriggered'; readonly relic: string }
  | { readonly type: 'turnStarted'; readonly turn: number; readonly rage: number }
  | CombatantEvent
  | ComboEvent
  | RunEvent
  | ChartEvent;
