/** A run as plain data. It holds integers and content ids, so retuned content still opens it. */
import type { Game } from '../game';
import type { Mana, Pool } from './definitions';

/** 0 is the hero. An enemy's is its place in the line-up, from 1, and it keeps that when it falls. */
export type CombatantId = number;
export const HERO: CombatantId = 0;
export const MOST_ENEMIES = 3;

export const WINDOW_STATES = ['dormant', 'open', 'completed', 'expired', 'cancelled'] as const;
export type WindowState = (typeof WINDOW_STATES)[number];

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
}

export interface HeldAbility {
  readonly id: string;
  readonly upgraded: boolean;
  /** Turns until it is ready. */
  readonly cooldown: number;
}

export interface Hero extends Combatant {
  readonly mana: Mana;
  readonly hand: readonly HeldAbility[];
  readonly relics: readonly string[];
}

export interface Enemy extends Combatant {
  /** Its next move, as a place in its kind's list. */
  readonly move: number;
  /** What that move aims at if it locks or steals, fixed when it is announced. */
  readonly column: number;
  readonly pool: Pool;
  readonly armoured: boolean;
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

export interface Lock {
  readonly column: number;
  readonly turns: number;
  readonly owner: CombatantId;
}

export type Reward =
  | { readonly type: 'ability'; readonly id: string }
  | { readonly type: 'upgrade'; readonly id: string }
  | { readonly type: 'relic'; readonly id: string };

export const PHASES = [
  'fighting',
  'choosingReward',
  'choosingEncounter',
  'victory',
  'defeat',
] as const;
export type Phase = (typeof PHASES)[number];

/** The run chart's state and context. */
export interface RunProgress {
  readonly phase: Phase;
  /** The fight under way or just ended, from 1. */
  readonly fight: number;
  readonly fights: number;
}

/** Who acts next in a round. */
export const INITIATIVES = ['hero', 'fuses', 'enemies'] as const;

/** Between fights, the fields from `enemies` on still describe the one just ended. */
export interface BattleState {
  readonly run: RunProgress;
  readonly hero: Hero;
  /** The encounters so far, ending with the current one. */
  readonly path: readonly string[];
  /** On offer, while the run is choosing one. */
  readonly rewards: readonly Reward[];
  readonly encounters: readonly string[];
  /** Over the whole run. */
  readonly tally: { readonly turns: number; readonly combos: number; readonly bestHit: number };

  readonly enemies: readonly Enemy[];
  readonly target: CombatantId;
  readonly turn: number;
  readonly hasCast: boolean;
  readonly initiative: (typeof INITIATIVES)[number];
  /** Enemies yet to act in this round. */
  readonly waiting: readonly CombatantId[];
  readonly fuses: readonly Fuse[];
  readonly locks: readonly Lock[];
}

export type BattleGame = Game<BattleState>;

export const isAlive = (combatant: Combatant): boolean => combatant.health > 0;

export function combatantOf(state: BattleState, id: CombatantId): Combatant {
  return id === HERO ? state.hero : state.enemies[id - 1];
}

/** Whether one side has fallen. */
export function isDecided({ hero, enemies }: BattleState): boolean {
  return !isAlive(hero) || !enemies.some(isAlive);
}
