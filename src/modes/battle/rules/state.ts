/** A run as plain data. It holds integers and content ids, so retuned content still opens it. */
import type { Game } from '../../../engine/game';
import type { PrizeType, RoomKind } from './definitions';
import type { Mana, Pool } from './language';

/** 0 is the hero. An enemy's is its place in the line-up, from 1, and it keeps that when it falls. */
export type CombatantId = number;
export const HERO: CombatantId = 0;
export const MOST_ENEMIES = 3;

export const WINDOW_STATES = ['dormant', 'open', 'completed', 'expired', 'cancelled'] as const;
type WindowState = (typeof WINDOW_STATES)[number];

/** The combo chart's state and context, for one combo of one combatant. */
export interface ComboWindow {
  readonly combo: string;
  readonly state: WindowState;
  /** Steps taken so far. */
  readonly step: number;
  readonly turnsLeft: number;
  readonly lastTarget: CombatantId | null;
  readonly targets: readonly CombatantId[];
  readonly began: number;
}

export interface Combatant {
  readonly id: CombatantId;
  /** The id of its class or enemy kind. */
  readonly kind: string;
  readonly health: number;
  readonly maxHealth: number;
  readonly block: number;
  readonly statuses: readonly { readonly id: string; readonly stacks: number }[];
  /** A combo with no entry here is dormant. */
  readonly windows: readonly ComboWindow[];
  /** In this fight. */
  readonly combosCompleted: number;
  /** The counts of its triggers' counters, by the id of the relic, trait or depth. */
  readonly counters: Readonly<Record<string, number>>;
}

export interface HeldAbility {
  readonly id: string;
  readonly upgraded: boolean;
  /** Turns until it is ready. */
  readonly cooldown: number;
}

export interface Hero extends Combatant {
  readonly mana: Mana;
  /** Extra casts in hand. */
  readonly surges: number;
  /** Mana that did not fit in its pool, kept for the next finisher. */
  readonly overcharge: number;
  readonly hand: readonly HeldAbility[];
  readonly relics: readonly string[];
}

export interface Enemy extends Combatant {
  /** Its next move, as a place in its kind's list. */
  readonly move: number;
  /** What it aims at if it locks or steals, fixed when the move is announced. */
  readonly column: number;
  readonly pool: Pool;
  /** Damage taken since its chant began. */
  readonly shaken: number;
}

export interface Fuse {
  /** A tile's id, so the fuse goes wherever the tile does. */
  readonly tile: number;
  readonly turns: number;
  readonly damage: number;
  readonly owner: CombatantId;
}

interface Lock {
  readonly column: number;
  readonly turns: number;
  readonly owner: CombatantId;
}

export const CAUSE_TYPES = [
  ...(['ability', 'move', 'combo', 'status', 'relic', 'trait', 'depth', 'choice'] as const),
  ...(['gems', 'fuse', 'rage', 'overcharge', 'rest', 'measure', 'dice'] as const),
] as const;

/** Why something happened. The id is a content id, or for the later types a detail or nothing. */
export interface Cause {
  readonly type: (typeof CAUSE_TYPES)[number];
  readonly id: string;
}

export interface Prize {
  readonly type: PrizeType;
  readonly id: string;
}

/** It has a choice, a prize or both. */
export interface Offer {
  readonly choice: string | null;
  readonly prize: Prize | null;
  readonly gold: number;
}

export const PHASES = [
  'choosingRoute',
  'fighting',
  'choosingReward',
  'camping',
  'shopping',
  'deciding',
  'victory',
  'defeat',
] as const;
export type Phase = (typeof PHASES)[number];

export interface RunTotals {
  readonly turns: number;
  readonly combos: number;
  readonly fightsWon: number;
  readonly bestHit: number;
  readonly bestCombo: { readonly id: string; readonly damage: number } | null;
  /** The latest blow that felled anyone. */
  readonly lastBlow: { readonly cause: Cause; readonly amount: number } | null;
}

export interface Run {
  /** The run chart's state. */
  readonly phase: Phase;
  readonly depth: number;
  /** A place in the class's list of kits. */
  readonly kit: number;
  readonly hero: Hero;
  readonly gold: number;
  /** The events met so far, none of which comes twice. */
  readonly events: readonly string[];
  readonly tally: RunTotals;
}

export interface Place {
  readonly kind: RoomKind;
  /** Null where there is no fight. */
  readonly encounter: string | null;
  /** The lanes of the next floor that it leads to. */
  readonly next: readonly number[];
}

/** The run chart's context. */
export interface RunMap {
  /** Those of all the acts, each with its places from left to right. */
  readonly floors: readonly (readonly Place[])[];
  /** The lane taken on each floor so far. */
  readonly path: readonly number[];
}

export const FIGHT_STATES = [
  'quiet',
  'heroTurn',
  'swapped',
  'burningFuses',
  'enemyTurn',
  'won',
  'lost',
] as const;

/** The fight chart's state and context. */
export interface FightProgress {
  readonly state: (typeof FIGHT_STATES)[number];
  /** Whose turn it is. */
  readonly actor: CombatantId;
}

/** Which way a gamble went. */
export const LUCKS = ['won', 'lost'] as const;
export type Luck = (typeof LUCKS)[number];

/** An offer that was taken, and the hero and the gold as they were, so that it can be played again. */
export interface Decision {
  readonly offer: Offer;
  readonly trade?: string;
  readonly luck?: Luck;
  readonly hero: Hero;
  readonly gold: number;
}

/** Where the hero is, or has just been. One with no fight has no enemies. */
export interface Room {
  readonly kind: RoomKind;
  /** Its encounter or event. */
  readonly id: string | null;
  readonly offers: readonly Offer[];
  readonly fight: FightProgress;
  readonly enemies: readonly Enemy[];
  readonly target: CombatantId;
  readonly turn: number;
  /** Made in this turn. */
  readonly casts: number;
  /** Scored on the board here. */
  readonly points: number;
  readonly fuses: readonly Fuse[];
  readonly locks: readonly Lock[];
  /** An event's, kept until the player has read what came of it. No rule depends on it. */
  readonly decision?: Decision;
}

export interface BattleState {
  readonly run: Run;
  readonly map: RunMap;
  readonly room: Room;
}

export type BattleGame = Game<BattleState>;

export function emptyRoom(kind: RoomKind, id: string | null): Room {
  return {
    kind,
    id,
    offers: [],
    fight: { state: 'quiet', actor: HERO },
    enemies: [],
    target: 1,
    turn: 0,
    casts: 0,
    points: 0,
    fuses: [],
    locks: [],
  };
}

export const isAlive = (combatant: Combatant): boolean => combatant.health > 0;

export function combatantOf({ run, room }: BattleState, id: CombatantId): Combatant {
  return id === HERO ? run.hero : room.enemies[id - 1];
}

/** Whether one side has fallen. */
export function isDecided({ run, room }: BattleState): boolean {
  return !isAlive(run.hero) || !room.enemies.some(isAlive);
}

/** The floor that the hero is on, from 0. */
export const floorOf = ({ path }: RunMap): number => path.length - 1;

/** The lanes of the next floor that the hero can go to. */
export function lanesOnward({ floors, path }: RunMap): readonly number[] {
  const floor = path.length - 1;
  return floor < 0 ? [...floors[0].keys()] : floors[floor][path[floor]].next;
}
