/** The shapes of Battle's content. The entries themselves are in src/content. */
import type { Colour } from '../tile';

export const POOLS = ['ember', 'spark', 'tide'] as const;
export type Pool = (typeof POOLS)[number];
export type Mana = Readonly<Record<Pool, number>>;

export const POOL_COLOURS: Readonly<Record<Pool, readonly [Colour, Colour]>> = {
  ember: [0, 1],
  spark: [2, 3],
  tide: [4, 5],
};

/** Purple feeds no pool: it strikes the target. */
export const STRIKE_COLOUR: Colour = 6;

export type DamageType = 'physical' | 'fire' | 'ice' | 'lightning' | 'poison' | 'arcane';

/** Seen from whoever causes the effect. `weakest` is the one on its side missing the most health. */
export type Reach = 'target' | 'self' | 'foes' | 'weakest';

export interface DamageEffect {
  readonly type: 'damage';
  readonly amount: number;
  readonly damageType: DamageType;
  readonly on?: 'target' | 'foes';
  readonly times?: number;
  /** Adds the caster's block, or the target's stacks of a status. */
  readonly plus?: { readonly from: 'block' } | { readonly from: 'status'; readonly status: string };
}

/** None of these draws on chance, so the cells can be shown before the cast. */
export type BoardEffect =
  | { readonly type: 'convert'; readonly from: Colour; readonly to: Colour }
  | { readonly type: 'blast'; readonly line: 'row' | 'column' }
  | { readonly type: 'plant'; readonly kind: 'flame' | 'star'; readonly count: number };

/** What only enemies do. */
export type HazardEffect =
  | { readonly type: 'lock'; readonly columns: number; readonly turns: number }
  | { readonly type: 'fuse'; readonly amount: number; readonly turns: number }
  | { readonly type: 'steal'; readonly amount: number }
  | { readonly type: 'dispel' };

/** Abilities, enemy moves and relics are all lists of these. */
export type Effect =
  | DamageEffect
  | { readonly type: 'block'; readonly amount: number }
  | { readonly type: 'heal'; readonly amount: number; readonly on: Reach }
  | {
      readonly type: 'status';
      readonly status: string;
      readonly amount: number;
      readonly on: Reach;
    }
  | { readonly type: 'mana'; readonly amount: number; readonly pool: Pool | 'each' | 'lowest' }
  | BoardEffect
  | HazardEffect;

export interface Ability {
  readonly id: string;
  readonly name: string;
  readonly pool: Pool;
  readonly cost: number;
  /** Turns until it can be cast again: 1 is next turn. */
  readonly cooldown: number;
  readonly target: 'enemy' | 'self';
  readonly effects: readonly Effect[];
  /** What an upgrade replaces. */
  readonly upgrade: Partial<Pick<Ability, 'cost' | 'cooldown' | 'effects'>>;
}

export type TargetRule = 'any' | 'same' | 'different' | 'self';

export interface ComboStep {
  readonly ability: string;
  readonly target: TargetRule;
}

export type BonusTarget = 'caster' | 'lastTarget' | 'allTargets';

export type Bonus =
  | {
      readonly type: 'extraDamage';
      readonly dice: string;
      readonly damageType?: DamageType;
      readonly on: BonusTarget;
    }
  | { readonly type: 'multiplier'; readonly percent: number }
  | {
      readonly type: 'applyStatus';
      readonly status: string;
      readonly amount: number;
      readonly on: BonusTarget;
    }
  | { readonly type: 'heal'; readonly dice: string }
  | { readonly type: 'resetCooldown'; readonly ability: string }
  | { readonly type: 'refund'; readonly amount: number }
  | { readonly type: 'area'; readonly radius: number };

export interface Combo {
  readonly id: string;
  readonly name: string;
  /** Hero classes, or the id of an enemy, whose moves are then its abilities. */
  readonly classes: readonly string[];
  /** In turns, counting the one on which it opens. */
  readonly window: number;
  readonly steps: readonly ComboStep[];
  readonly bonuses: readonly Bonus[];
}

/** Stacks are turns left, except that they are also the damage of `festers` and `empowers`. */
export type StatusRule =
  | { readonly type: 'festers'; readonly damageType: DamageType }
  | { readonly type: 'scalesDealt'; readonly percent: number }
  | { readonly type: 'scalesTaken'; readonly percent: number }
  | { readonly type: 'addsTaken'; readonly amount: number }
  | { readonly type: 'empowers' }
  | { readonly type: 'stuns' };

export interface Status {
  readonly id: string;
  readonly name: string;
  readonly rule: StatusRule;
}

export type RelicMoment = 'fightStart' | 'turnStart' | 'combo' | 'special' | 'cascade';
export type RelicStat = 'maxHealth' | 'poolSize' | 'strike' | 'keptBlock' | 'thorns';

export type RelicRule =
  | { readonly type: 'when'; readonly moment: RelicMoment; readonly effects: readonly Effect[] }
  | { readonly type: 'raises'; readonly stat: RelicStat; readonly amount: number };

export interface Relic {
  readonly id: string;
  readonly name: string;
  readonly rule: RelicRule;
}

export interface HeroClass {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly health: number;
  /** In the pools as each fight starts. */
  readonly mana: Mana;
  readonly hand: readonly string[];
  readonly learns: readonly string[];
  /** Carried from the start, and never offered to another class. */
  readonly relic: string;
}

export interface EnemyMove {
  readonly id: string;
  readonly name: string;
  readonly effects: readonly Effect[];
  /** Part of a chant, which the `chants` trait lets the player break. */
  readonly chanted?: true;
  /** For an enemy that draws its moves: never drawn, but always next after the one above it. */
  readonly follows?: true;
}

/** Each `percent` is the share of damage that gets through. */
export type Trait =
  | { readonly type: 'affinity'; readonly damageType: DamageType; readonly percent: number }
  | { readonly type: 'armour'; readonly percent: number }
  | { readonly type: 'guards'; readonly percent: number }
  | { readonly type: 'thorns'; readonly amount: number }
  | { readonly type: 'chants'; readonly breaksAt: number };

export interface EnemyKind {
  readonly id: string;
  readonly name: string;
  /** How to answer it, in one sentence with no numbers. */
  readonly advice: string;
  readonly health: number;
  readonly traits: readonly Trait[];
  /** Taken in order, and then from the top again. */
  readonly moves: readonly EnemyMove[];
  /** After the first move, each is drawn by chance instead, though never twice running. */
  readonly drawsMoves?: true;
}

export interface Encounter {
  readonly id: string;
  readonly name: string;
  /** An elite leaves a relic, on top of the usual reward. */
  readonly rank: 'normal' | 'elite' | 'boss';
  readonly enemies: readonly string[];
}

/** One fight of a run. The percentages scale its enemies' health, and their damage, block and heals. */
export interface Stage {
  readonly encounters: readonly string[];
  readonly health: number;
  readonly power: number;
  /** The percentage of missing health that the hero regains afterwards. */
  readonly rest: number;
}

export interface Content {
  readonly classes: readonly HeroClass[];
  readonly abilities: readonly Ability[];
  readonly combos: readonly Combo[];
  readonly statuses: readonly Status[];
  readonly relics: readonly Relic[];
  readonly enemies: readonly EnemyKind[];
  readonly encounters: readonly Encounter[];
  readonly stages: readonly Stage[];
  readonly handSize: number;
  readonly poolSize: number;
  /** From this turn on, enemies hit harder by one more each turn. */
  readonly rageTurn: number;
}
