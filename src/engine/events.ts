import type { Blast } from './blasts';
import type { Cell, Move } from './board';
import type { Outcome } from './game';
import type { Match } from './runs';
import type { StepScore } from './score';
import type { Creation } from './specials';
import type { Wear } from './terrain';
import type { Tile } from './tile';

export interface ClearedEvent extends StepScore {
  readonly type: 'cleared';
  readonly chain: number;
  /** In the order that the clear reached them. */
  readonly cells: readonly Cell[];
  /** The tile that stood on each of those cells. */
  readonly tiles: readonly Tile[];
  readonly matches: readonly Match[];
  readonly blasts: readonly Blast[];
  readonly made: readonly Creation[];
  /** Only on a board with terrain. */
  readonly wear?: Wear;
}

type BoardEvent =
  | { readonly type: 'selected'; readonly cell: Cell }
  | { readonly type: 'swapped'; readonly move: Move }
  | { readonly type: 'bounced'; readonly move: Move }
  | ClearedEvent
  | { readonly type: 'levelled'; readonly level: number }
  | { readonly type: 'rewarded'; readonly cell: Cell; readonly tile: Tile; readonly chain: number }
  | { readonly type: 'refilled'; readonly cells: readonly Cell[] }
  | { readonly type: 'shuffled' }
  | { readonly type: 'timeAdded'; readonly milliseconds: number }
  | { readonly type: 'ended'; readonly outcome: Outcome };

/** @public The events that a game can have. A mode adds its own, with `declare module`. */
export interface EventKinds {
  board: BoardEvent;
}

/** Sound, particles, speech and statistics each read these. They hold plain data only. */
export type GameEvent = EventKinds[keyof EventKinds];

export function eventsOfType<Type extends GameEvent['type']>(
  events: readonly GameEvent[],
  type: Type,
): Extract<GameEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}
