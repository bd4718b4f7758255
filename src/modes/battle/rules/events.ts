/** What happened, in ids and numbers. The words for it are made in ../text. */
import type { Cell } from '../../../engine/board';
import type { Message } from '../../../engine/message';
import type { FightKind, RoomKind } from './definitions';
import type { BoardEffect, DamageType, Effect, Pool } from './language';
import type { FightSignal, RunSignal, WindowSignal } from './signals';
import type { Cause, CombatantId, Luck, Prize } from './state';

export interface Who {
  readonly id: CombatantId;
  readonly kind: string;
  /** Which of its kind it is, from 1, if the line-up has several. */
  readonly twinNumber: number | null;
}

/** A hit is the sum of its `add` parts, times each `scale` part's percentage, rounded half up once. */
export interface DamagePart {
  readonly type: 'add' | 'scale';
  readonly value: number;
  readonly from: Cause;
}

export interface HitEvent {
  readonly type: 'hit';
  /** Null for a status or a wound. */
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
  readonly comboName: Message;
}

export type ComboEvent = AboutCombo &
  (
    | { readonly type: 'comboStarted'; readonly total: number; readonly turnsLeft: number }
    | { readonly type: 'comboProgressed'; readonly step: number; readonly total: number }
    | { readonly type: 'comboRefreshed'; readonly turnsLeft: number }
    | { readonly type: 'comboCompleted'; readonly bonuses: readonly Effect[] }
    | { readonly type: 'comboFailed'; readonly reason: 'expired' | 'reset' }
  );

/** A signal that moved a chart, so that an inspector can send the same to a mirror of it. */
type ChartEvent =
  | {
      readonly type: 'windowSignalled';
      readonly owner: CombatantId;
      readonly comboId: string;
      readonly signal: WindowSignal;
    }
  | { readonly type: 'fightSignalled'; readonly signal: FightSignal }
  | { readonly type: 'runSignalled'; readonly signal: RunSignal };

type CombatantEvent = { readonly who: Who } & (
  | { readonly type: 'healed'; readonly amount: number; readonly cause: Cause }
  | { readonly type: 'blockGained'; readonly amount: number; readonly cause: Cause }
  | { readonly type: 'statusApplied'; readonly status: string; readonly amount: number }
  /** It `statusEnded` by wearing off, and is `statusBroken` by an effect, as armour is. */
  | { readonly type: 'statusEnded'; readonly status: string }
  | { readonly type: 'statusBroken'; readonly status: string }
  | { readonly type: 'triggered'; readonly source: Cause }
  /** An ability or a move is over, and has hit these. */
  | { readonly type: 'attacked'; readonly targets: readonly CombatantId[] }
  | { readonly type: 'enemyRoused' }
  | { readonly type: 'enemyActed'; readonly move: string }
  | { readonly type: 'enemyStunned' }
  | { readonly type: 'turnEnded' }
  | { readonly type: 'chantBroken' }
  | { readonly type: 'manaStolen'; readonly pool: Pool; readonly amount: number }
  | { readonly type: 'drained'; readonly surges: number; readonly overcharge: number }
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

type HeroEvent =
  | {
      readonly type: 'abilityCast';
      readonly ability: string;
      readonly upgraded: boolean;
      readonly target: Who;
      readonly pool: Pool;
      readonly cost: number;
      readonly spendsSurge: boolean;
    }
  /** Only a feat that opens or carries on a combo is reported. */
  | { readonly type: 'featDone'; readonly feat: string }
  | {
      readonly type: 'manaGained';
      readonly pool: Pool;
      readonly amount: number;
      /** What did not fit in the pool, and became Overcharge. */
      readonly overflow: number;
      readonly cause: Cause;
    }
  | { readonly type: 'surgeGained'; readonly amount: number; readonly cause: Cause }
  | { readonly type: 'overchargeGained'; readonly amount: number; readonly cause: Cause }
  | { readonly type: 'overchargeSpent'; readonly amount: number; readonly percent: number }
  | { readonly type: 'cooldownReset'; readonly ability: string }
  | { readonly type: 'turnStarted'; readonly turn: number; readonly rage: number };

type RunEvent =
  | {
      readonly type: 'roomEntered';
      /** From 0. */
      readonly floor: number;
      readonly kind: RoomKind;
      readonly id: string | null;
    }
  | {
      readonly type: 'fightStarted';
      readonly encounter: string;
      readonly enemies: readonly string[];
    }
  | { readonly type: 'fightWon'; readonly kind: FightKind; readonly turns: number }
  | { readonly type: 'goldChanged'; readonly amount: number }
  | { readonly type: 'maxHealthChanged'; readonly amount: number }
  | { readonly type: 'choiceMade'; readonly choice: string; readonly luck?: Luck }
  | { readonly type: 'prizeTaken'; readonly prize: Prize; readonly traded: string | null }
  | {
      readonly type: 'runEnded';
      readonly classId: string;
      readonly depth: number;
      readonly outcome: 'victory' | 'defeat';
      readonly floor: number;
    };

export type BattleEvent =
  | HitEvent
  | {
      readonly type: 'boardChanged';
      readonly change: BoardEffect['type'];
      readonly cells: readonly Cell[];
      readonly cause: Cause;
    }
  | { readonly type: 'columnUnlocked'; readonly column: number }
  | { readonly type: 'fuseDefused'; readonly tile: number }
  | { readonly type: 'fuseExploded'; readonly cell: Cell }
  | CombatantEvent
  | HeroEvent
  | ComboEvent
  | RunEvent
  | ChartEvent;

declare module '../../../engine/events' {
  interface EventKinds {
    battle: BattleEvent;
  }
}
