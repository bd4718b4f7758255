/** A level as its author writes it, and as a game of it remembers it. */
import type { Game } from '../../../engine/game';
import type { Message } from '../../../engine/message';
import type { Colour } from '../../../engine/tile';

export const LEVELS_PER_CAVE = 10;
export const LAST_LEVEL = 50;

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

/** `Text` is a plain string where the words are a player's own, or have been looked up. */
export interface Level<Text = Message> {
  readonly name: Text;
  /** What it is about, in one sentence for the player. */
  readonly idea: Text;
  /** The letters of the colours in play, such as `ROGBP`. */
  readonly colours: string;
  readonly goals: readonly Goal[];
  readonly moves: number;
  /** The scores at which a win earns its second and its third star. */
  readonly stars: readonly [two: number, three: number];
  /** Eight rows of eight cells. `drawing.ts` has the signs. */
  readonly drawing: string;
}

/** A goal in play. An obstacle goal's `count` is the most that there has been to clear. */
export type Tracked = Goal & { readonly count: number; readonly left: number };

/** It holds all that the rules need of the level, so a save outlives a change to the level. */
export interface LevelState {
  /** From 1. */
  readonly level: number;
  readonly goals: readonly Tracked[];
  readonly moveLimit: number;
  readonly stars: Level['stars'];
  /** Spare moves that have gone off as Flames. */
  readonly sparesFired: number;
  /** The last move in which the moss grew or was cut back. */
  readonly mossMove: number;
}

export type LevelGame = Game<LevelState>;

/** From 0. */
export const caveOf = (level: number): number => Math.floor((level - 1) / LEVELS_PER_CAVE);

/** For a win. */
export const starsFor = (score: number, stars: Level['stars']): number =>
  1 + stars.filter((needed) => score >= needed).length;
