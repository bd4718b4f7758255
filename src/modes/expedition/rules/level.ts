/** A level as its author writes it, and as a game of it remembers it. */
import type { Move } from '../../../engine/board';
import type { Day } from '../../../engine/calendar';
import type { Game } from '../../../engine/game';
import type { Laws } from '../../../engine/laws';
import type { Message } from '../../../engine/message';
import type { Colour } from '../../../engine/tile';

export const LEVEL_VERSION = 1;

export const LEVELS_PER_CAVE = 10;
export const LAST_LEVEL = 250;

/** `special` is any of the other three, and to set off, a Rainbow too. */
export const ORDERED_SPECIALS = ['flame', 'star', 'hypercube', 'special'] as const;
export type OrderedSpecial = (typeof ORDERED_SPECIALS)[number];

/** Asks for so many of something. For a `chain`, the count is its length. */
type Order = { readonly count: number } & (
  | { readonly type: 'gems'; readonly colour: Colour }
  | { readonly type: 'make' | 'setOff'; readonly kind: OrderedSpecial }
  | { readonly type: 'chain' }
);

export const OBSTACLES = ['frost', 'rock', 'chained', 'idol', 'moss'] as const;

/** Asks that none of something be left on the board. */
export interface ObstacleGoal {
  readonly type: (typeof OBSTACLES)[number];
}

export type Goal = Order | ObstacleGoal;

export const MOST_GOALS = 2;

/** All that decides how a level plays and looks. Nothing about it follows from its number. */
export interface LevelPlan {
  /** Of this form, and of the code that packs it. */
  readonly version: typeof LEVEL_VERSION;
  /** The letters of the colours in play, such as `ROGBP`. */
  readonly colours: string;
  readonly goals: readonly Goal[];
  readonly moves: number;
  /** The scores at which a win earns its second and its third star. */
  readonly stars: readonly [two: number, three: number];
  readonly laws: Pick<Laws, 'pairsFuse'>;
  /** The place in the kit's list of the cave that gives it scenery and music. */
  readonly cave: number;
  /** Eight rows of eight cells. `drawing.ts` has the signs. */
  readonly drawing: string;
}

/** A level of the Expedition. `Text` is a plain string where its words have been looked up. */
export interface Level<Text = Message> extends LevelPlan {
  readonly name: Text;
  /** What it is about, in one sentence for the player. */
  readonly idea: Text;
}

/** A level that a player made. */
export interface MadeLevel extends LevelPlan {
  /** It may be empty. */
  readonly name: string;
  /** A game in which its author won it. */
  readonly win?: { readonly seed: number; readonly moves: readonly Move[] };
}

/** A goal in play. An obstacle goal's `count` is the most that there has been to clear. */
export type Tracked = Goal & { readonly count: number; readonly left: number };

/** Which level a game is an attempt at. */
export interface LevelSource {
  /** Its number in the Expedition, from 1. */
  readonly level?: number;
  /** Set if that level is played as this day's Daily Level. */
  readonly day?: Day;
  /** Or the code of a made level, with its author's score if the code holds their game. */
  readonly code?: string;
  readonly toBeat?: number;
}

/** It holds all that the rules need of the level, so a save outlives a change to the level. */
export interface LevelState extends LevelSource {
  readonly goals: readonly Tracked[];
  readonly moveLimit: number;
  readonly stars: LevelPlan['stars'];
  /** Spare moves that have gone off as Flames. */
  readonly sparesFired: number;
  /** The last move in which the moss grew or was cut back. */
  readonly mossMove: number;
}

export type NumberedState = LevelState & { readonly level: number };

export type LevelGame = Game<LevelState>;

/** From 0. */
export const caveOf = (level: number): number => Math.floor((level - 1) / LEVELS_PER_CAVE);

/** For a win. */
export const starsFor = (score: number, stars: LevelPlan['stars']): number =>
  1 + stars.filter((needed) => score >= needed).length;
