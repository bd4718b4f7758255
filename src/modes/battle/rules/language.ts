/**
 * The language that Battle's content is written in. Abilities, enemy moves, combo bonuses and choices
 * are lists of effects. Relics, statuses, traits and depths are lists of triggers.
 */
import type { BlastKind } from '../../../engine/blasts';
import type { Colour, COLOUR_IDS, ObstacleKind, TileKind } from '../../../engine/tile';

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

export const DAMAGE_TYPES = ['physical', 'fire', 'ice', 'lightning', 'poison', 'arcane'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/**
 * Seen from whoever causes the effect. `weakest` is the one on its side missing the most health, and
 * `aimed` is everyone at whom a combo's steps were aimed.
 */
export type Reach = 'target' | 'self' | 'foes' | 'weakest' | 'aimed';

/** A number that is read from the game. `stacks` and `amount` are a trigger's status's and moment's. */
export type Measure =
  | 'block'
  | 'healthPercent'
  | 'targetWounds'
  | 'shaken'
  | 'overcharge'
  | 'casts'
  | 'gold'
  | 'stacks'
  | 'amount'
  | { readonly targetStatus: string };

/** The sum of a fixed part, a roll such as `2d6+1`, and a percentage (100 if none) of a measure. */
export interface Amount {
  readonly amount: number;
  readonly dice?: string;
  readonly plus?: { readonly measure: Measure; readonly percent?: number };
}

export interface DamageEffect extends Amount {
  readonly type: 'damage';
  readonly damageType: DamageType;
  readonly on: Reach;
  readonly times?: number;
}

/** What happens to a combatant. `wound` is health lost outright, and `cleanse` ends a status. */
type BodyEffect =
  | DamageEffect
  | ({ readonly type: 'block' } & Amount)
  | ({ readonly type: 'heal'; readonly on: Reach } & Amount)
  | ({ readonly type: 'status'; readonly status: string; readonly on: Reach } & Amount)
  | { readonly type: 'cleanse'; readonly status: string }
  | { readonly type: 'wound'; readonly amount: number };

/** What only the hero has. `spent` is the pool that paid for the cast. */
export type HeroEffect =
  | {
      readonly type: 'mana';
      readonly amount: number;
      readonly pool: Pool | 'each' | 'lowest' | 'spent';
    }
  | { readonly type: 'surge' | 'overcharge' | 'gold' | 'maxHealth'; readonly amount: number }
  | { readonly type: 'rest'; readonly percent: number }
  /** With no ability named, all of them. */
  | { readonly type: 'ready'; readonly ability?: string }
  | { readonly type: 'refresh' };

/**
 * In an aimed ability these act on the aim. Otherwise a blast takes the bottom row, and planting
 * starts from the middle. None draws on chance, so the cells can be shown beforehand.
 */
export type BoardEffect =
  | { readonly type: 'convert'; readonly to: Colour }
  | { readonly type: 'blast' }
  | {
      readonly type: 'plant';
      readonly kind: Exclude<TileKind, 'plain' | ObstacleKind>;
      readonly count: number;
    }
  | { readonly type: 'dull' };

/** What only enemies do. */
export type HazardEffect =
  | { readonly type: 'lock'; readonly columns: number; readonly turns: number }
  | { readonly type: 'fuse'; readonly amount: number; readonly turns: number }
  | { readonly type: 'steal'; readonly amount: number }
  | { readonly type: 'drain' }
  | { readonly type: 'dispel' };

export type Stat =
  | 'poolSize'
  | 'startMana'
  | 'keptBlock'
  | 'mostSurges'
  | 'surgeDiscount'
  | 'overchargePercent'
  | 'keptOvercharge'
  | 'extraWindow'
  | 'finisherSpread'
  | 'rageTurn'
  | 'restPercent'
  | 'pricePercent'
  | 'rewardsOffered'
  | 'stunned'
  | 'flameReach'
  | 'starRun'
  | 'firstReward'
  | 'pairsFuse';

/** These do nothing by themselves. They shape a hit, or the rules, for as long as they are heard. */
type Modifier =
  | ({ readonly type: 'add' } & Amount)
  /** Its amount is a percentage. */
  | ({ readonly type: 'scale' } & Amount)
  | { readonly type: 'spread'; readonly radius: number }
  | { readonly type: 'raise'; readonly stat: Stat; readonly amount: number }
  | { readonly type: 'ban'; readonly colour: Colour };

export type Effect = BodyEffect | HeroEffect | BoardEffect | HazardEffect | Modifier;

/** These are not events. Their effects modify a rule, or a hit that is being dealt or taken. */
export const PASSIVE_MOMENTS = ['always', 'dealing', 'taking', 'allyTaking'] as const;

/**
 * These happen to the trigger's own bearer. It is `struck` by an ability or a move, `hurt` when it
 * loses health and survives, and an enemy's `fall` is its defeat. `pickUp` is taking the relic.
 */
type OwnMoment = 'turnStart' | 'turnEnd' | 'struck' | 'hurt' | 'fall' | 'pickUp';

/**
 * A clear's amount is its chain. `collect` comes once for each colour in it, with the gems as amount.
 * `make` and `setOff` come once for each special gem that is made, or that goes off.
 */
export const BOARD_MOMENTS = ['clear', 'collect', 'make', 'setOff', 'clearReward'] as const;
export type BoardMoment = (typeof BOARD_MOMENTS)[number];

export type MomentName =
  | (typeof PASSIVE_MOMENTS)[number]
  | OwnMoment
  | BoardMoment
  | 'fightStart'
  | 'cast'
  | 'combo'
  /** Any enemy is defeated. */
  | 'enemyFall';

/** What is true of a moment. `low` is a clear that touches the bottom row. */
export type Tag =
  | DamageType
  | Pool
  | (typeof COLOUR_IDS)[number]
  | BlastKind
  | 'multiplier'
  | 'wildcard'
  | 'low'
  | 'attack'
  | 'finisher'
  | 'gems'
  | 'status'
  | 'surge';

/** All of its parts must hold. */
export interface Condition {
  readonly is?: Tag;
  /** `amount` if none is named. */
  readonly measure?: Measure;
  readonly atLeast?: number;
  readonly atMost?: number;
}

/** It fires each time that the count reaches `every`, or only so many times in a fight. */
type Counter = { readonly every: number } | { readonly perFight: number };

export interface Trigger {
  readonly on: MomentName;
  readonly if?: Condition;
  readonly counter?: Counter;
  readonly effects: readonly Effect[];
}
