/** What the turn chart remembers, hears and reports. */
import type { ActorRef, Snapshot } from 'xstate';
import { areNeighbours, cellOfTile, type Cell, type Move } from '../src/engine/board';
import type { Command } from '../src/engine/commands';
import type { GameEvent } from '../src/engine/events';
import type { Game } from '../src/engine/game';
import type { Mode } from '../src/engine/mode';
import type { Problem } from '../src/engine/problem';
import type { Step } from '../src/engine/step';
import { objectionTo } from '../src/engine/turn';

/** `rested` carries all the events of its command. `still` means that nothing is queued either. */
export type TurnProgress =
  | { readonly type: 'accepted'; readonly command: Command }
  | ({ readonly type: 'rested'; readonly command: Command } & Step)
  | { readonly type: 'still'; readonly game: Game };

/** Emitted for whoever listens: sound, particles and speech. */
export type TurnReport =
  | TurnProgress
  | { readonly type: 'refused'; readonly reason: Problem }
  | ({ readonly type: 'stepped' } & Step);

export interface TurnInput {
  readonly mode: Mode;
  readonly game: Game;
  /** One that was under way when the game was last put down. */
  readonly command?: Command | null;
  /** Is sent the turn's progress. */
  readonly parent?: ActorRef<Snapshot<unknown>, TurnProgress>;
}

/** Tile ids, not cells: the tiles may fall before the swap is played. */
interface QueuedSwap {
  readonly moved: number;
  readonly partner: number;
}

export interface TurnContext extends TurnInput {
  /** The id of the selected tile. */
  readonly selected: number | null;
  /** The command being played out. */
  readonly command: Command | null;
  /** What the latest step did. */
  readonly events: readonly GameEvent[];
  /** What all the steps of this command have done. */
  readonly story: readonly GameEvent[];
  /** The step that has been put off while it is built up to, and what it will do. */
  readonly coming: { readonly step: string; readonly events: readonly GameEvent[] } | null;
  readonly queued: QueuedSwap | null;
  readonly hurried: boolean;
}

/** `spent` is the time on the game's clock, in modes that have one. */
export type TurnEvent =
  | { readonly type: 'PICK'; readonly cell: Cell; readonly spent?: number }
  | { readonly type: 'SWAP'; readonly move: Move; readonly spent?: number }
  | { readonly type: 'COMMAND'; readonly command: Command }
  | { readonly type: 'HURRY' }
  | { readonly type: 'LOAD'; readonly game: Game };

export const UNTOUCHED = {
  selected: null,
  command: null,
  events: [],
  story: [],
  coming: null,
  queued: null,
  hurried: false,
} as const;

export function swapCommand(move: Move | null, spent?: number): Command | null {
  return move && (spent === undefined ? { type: 'swap', move } : { type: 'swap', move, spent });
}

/** The swap that picking this cell asks for, if it lies beside the selected tile. */
export function swapWithSelection({ game, selected }: TurnContext, to: Cell): Move | null {
  const from = cellOfTile(game.board, selected);
  return from !== null && areNeighbours(from, to) ? { from, to } : null;
}

/** Picking a tile selects it, and picking it again drops it. */
export function selectionAfter({ game, selected }: TurnContext, cell: Cell): number | null {
  const picked = game.board[cell]?.id;
  return picked === undefined || picked === selected ? null : picked;
}

export function swapToQueue({ board }: Game, move: Move | null): QueuedSwap | null {
  if (!move || !areNeighbours(move.from, move.to)) return null;
  const [moved, partner] = [board[move.from], board[move.to]];
  return moved && partner ? { moved: moved.id, partner: partner.id } : null;
}

/** The queued swap, if its tiles are still neighbours and it is legal. */
export function queuedCommand({ mode, game, queued }: TurnContext): Command | null {
  if (queued === null) return null;
  const from = cellOfTile(game.board, queued.moved);
  const to = cellOfTile(game.board, queued.partner);
  if (from === null || to === null) return null;
  const command: Command = { type: 'swap', move: { from, to } };
  return objectionTo(mode, game, command) === null ? command : null;
}
