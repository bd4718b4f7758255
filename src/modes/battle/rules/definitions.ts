/** The shapes of Battle's content. The entries themselves are in ../content. */
import type { Message } from '../../../engine/message';
import type { BoardMoment, Condition, Effect, Mana, Pool, Stat, Trigger } from './language';

export interface Named {
  readonly id: string;
  readonly name: Message;
  /** For an enemy or a feat, where there is room for a word or two. */
  readonly shortName?: Message;
}

/** The player always picks a cell. It stands for its 3×3 square, its line or its gem's colour. */
export type AimShape = 'cell' | 'square' | 'row' | 'column' | 'colour';

export interface Ability extends Named {
  readonly pool: Pool;
  readonly cost: number;
  /** Turns until it can be cast again: 1 is next turn. */
  readonly cooldown: number;
  readonly target: 'enemy' | 'self';
  readonly aim?: AimShape;
  readonly effects: readonly Effect[];
  /** What an upgrade replaces. */
  readonly upgrade: Partial<Pick<Ability, 'cost' | 'cooldown' | 'effects'>>;
}

/** Something done on the board. A combo hears of it as of a cast on oneself. */
export interface Feat extends Named {
  readonly on: BoardMoment;
  readonly if?: Condition;
}

export type TargetRule = 'any' | 'same' | 'different' | 'self';

export interface ComboStep {
  /** The id of an ability, of a feat or of an enemy's move. */
  readonly ability: string;
  readonly target: TargetRule;
}

export interface Combo extends Named {
  /** Hero classes, or the id of an enemy, whose moves are then its abilities. */
  readonly classes: readonly string[];
  /** In turns, counting the one on which it opens. */
  readonly window: number;
  readonly steps: readonly ComboStep[];
  /** `scale` and `spread` shape the finishing ability, and the rest follow it. */
  readonly bonuses: readonly Effect[];
}

/** A relic, a status, a trait or a depth. At most one of its triggers has a counter. */
export interface Listener extends Named {
  readonly triggers: readonly Trigger[];
}

export interface Status extends Listener {
  /** With `turns`, it loses a stack as each of its bearer's turns ends. */
  readonly lasts: 'turns' | 'fight';
  /** Whether its bearer is the better for it. */
  readonly helps?: true;
  /** It has one stack, however often it is applied. */
  readonly single?: true;
}

export interface Relic extends Listener {
  /** What it costs its bearer. Such relics are the spoils of a boss. */
  readonly price?: readonly Trigger[];
}

export interface Depth extends Listener {
  /** `champion` is the first enemy of an elite or a boss fight. */
  readonly bearer: 'hero' | 'enemies' | 'champion' | 'boss';
}

export interface Kit {
  readonly name: Message;
  /** A dealt hand is two of the class's combos, drawn as the run starts. */
  readonly hand: readonly string[] | 'dealt';
  readonly relic: string;
}

export interface HeroClass extends Named {
  readonly summary: Message;
  readonly health: number;
  /** In the pools as each fight starts. */
  readonly mana: Mana;
  readonly abilities: readonly string[];
  readonly kits: readonly Kit[];
}

export interface EnemyMove extends Named {
  readonly effects: readonly Effect[];
  /** Part of a chant, all of which a stun breaks. */
  readonly chanted?: true;
  /** For an enemy that draws its moves: never drawn, but always next after the one above it. */
  readonly follows?: true;
}

export interface EnemyKind extends Named {
  /** How to beat it, in one sentence with no numbers. */
  readonly advice: Message;
  readonly health: number;
  readonly traits: readonly Listener[];
  /** Taken in order, and then from the top again. */
  readonly moves: readonly EnemyMove[];
  /** After the first move, each is drawn by chance instead, though never twice running. */
  readonly drawsMoves?: true;
}

export interface Encounter extends Named {
  readonly enemies: readonly string[];
  /** For a boss: the encounters whose small enemies use its tricks, by their kind of room. */
  readonly heralds?: Partial<Record<FightKind, readonly string[]>>;
}

export const FIGHT_KINDS = ['fight', 'elite', 'boss'] as const;
export const ROOM_KINDS = [...FIGHT_KINDS, 'camp', 'shop', 'event'] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];
export type RoomKind = (typeof ROOM_KINDS)[number];

export const isFight = (room: RoomKind): room is FightKind =>
  FIGHT_KINDS.some((kind) => kind === room);

/** One step of an act. The percentages scale its enemies' health, and their damage, block and heals. */
export interface Floor {
  /** Side by side on the map, in any order. */
  readonly rooms: readonly RoomKind[];
  readonly health: number;
  readonly power: number;
  /** In place of the act's. `heralds` are those of the boss that ends the act. */
  readonly encounters?: readonly string[] | 'heralds';
}

export interface Act extends Named {
  readonly floors: readonly Floor[];
  readonly encounters: Readonly<Record<FightKind, readonly string[]>>;
}

export type PrizeType = 'ability' | 'upgrade' | 'relic';

/** What comes of a choice. */
export interface Result {
  /** What is told afterwards. */
  readonly outcome: Message;
  readonly effects: readonly Effect[];
}

export interface Gamble {
  /** The chance of winning. */
  readonly percent: number;
  /** What comes in place of the choice's own result and its prize. Its gold is paid either way. */
  readonly loss: Result;
}

/** Something to do in a camp, a shop or an event. */
export interface Choice extends Named, Result {
  readonly gold?: number;
  /** Drawn as the room is entered, so that the offer can name it. */
  readonly prize?: PrizeType | 'pricedRelic';
  readonly gamble?: Gamble;
}

export interface RoomEvent extends Named {
  readonly story: Message;
  readonly choices: readonly Choice[];
}

export interface Economy {
  /** A fight pays this much gold, and 1 more for each `pointsPerGold` scored on the board. */
  readonly purse: number;
  readonly pointsPerGold: number;
  readonly mostGold: number;
  readonly prices: Readonly<Record<PrizeType, number>>;
  /** The percentage of its price that an ability costs when another is traded in. */
  readonly tradePercent: number;
  /** The first fight's reward is one relic from each of these lists. */
  readonly openingRelics: readonly (readonly string[])[];
  readonly campChoices: readonly Choice[];
  readonly shopChoices: readonly Choice[];
  readonly afterBoss: readonly Effect[];
}

export interface Content {
  readonly classes: readonly HeroClass[];
  readonly abilities: readonly Ability[];
  readonly feats: readonly Feat[];
  readonly combos: readonly Combo[];
  readonly statuses: readonly Status[];
  readonly relics: readonly Relic[];
  readonly enemies: readonly EnemyKind[];
  readonly encounters: readonly Encounter[];
  readonly events: readonly RoomEvent[];
  readonly acts: readonly Act[];
  /** A run at depth N has the first N. */
  readonly depths: readonly Depth[];
  readonly economy: Economy;
  /** Before anything raises them. */
  readonly stats: Readonly<Record<Stat, number>>;
  readonly handSize: number;
}
