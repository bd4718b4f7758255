/** What the turn chart remembers, hears and reports, and how it reads a player's intent. */
import { areNeighbours, cellOfTile, type Cell, type Move } from '../src/rules/board';
import type { Command, SwapCommand } from '../src/rules/commands';
import type { GameEvent } from '../src/rules/events';
import type { Game } from '../src/rules/game';
import type { Mode } from '../src/rules/mode';
import { objectionTo } from '../src/rules/turn';

export interface TurnInput {
  readonly mode: Mode;
  readonly game: Game;
}

/** Tile ids, not cells: the tiles may fall before the swap is played. */
export interface QueuedSwap {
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
  readonly queued: QueuedSwap | null;
  readonly hurried: boolean;
}

/** `spent` is the time on the game's clock, in modes that have one. */
export type TurnEvent =
  | { readonly type: 'PICK'; readonly cell: Cell; readonly spent?: number }
  | { readonly type: 'SWAP'; readonly move: Move; readonly spent?: number }
  | { readonly type: 'COMMAND'; readonly command: Command }
  | { readonly type: 'DESELECT' }
  | { readonly type: 'HURRY' }
  | { readonly type: 'LOAD'; readonly game: Game };

interface Happening {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

/** Emitted for saves, sound and speech. `rested` carries all the events of its command. */
export type TurnReport =
  | { readonly type: 'accepted'; readonly command: Command }
  | { readonly type: 'refused'; readonly reason: string }
  | ({ readonly type: 'stepped' } & Happening)
  | ({ readonly type: 'rested'; readonly command: Command } & Happening);

export function freshContext(mode: Mode, game: Game): TurnContext {
  return {
    mode,
    game,
    selected: null,
    command: null,
    events: [],
    story: [],
    queued: null,
    hurried: false,
  };
}

function swapCommand(move: Move, spent?: number): SwapCommand {
  return spent === undefined ? { type: 'swap', move } : { type: 'swap', move, spent };
}

/** Clicks, drags and keys all come down to a command here, or to none. */
export function commandAskedFor({ game, selected }: TurnContext, event: TurnEvent): Command | null {
  if (event.type === 'COMMAND') return event.command;
  if (event.type === 'SWAP') return swapCommand(event.move, event.spent);
  if (event.type !== 'PICK') return null;
  const from = cellOfTile(game.board, selected);
  if (from === null || !areNeighbours(from, event.cell)) return null;
  return swapCommand({ from, to: event.cell }, event.spent);
}

/** Picking a tile selects it, and picking it again drops it. */
export function selectionAfter({ game, selected }: TurnContext, event: TurnEvent): number | null {
  const picked = event.type === 'PICK' ? game.board[event.cell]?.id : undefined;
  return picked === undefined || picked === selected ? null : picked;
}

export function swapToQueue(context: TurnContext, event: TurnEvent): QueuedSwap | null {
  const command = commandAskedFor(context, event);
  if (command?.type !== 'swap' || !areNeighbours(command.move.from, command.move.to)) return null;
  const { board } = context.game;
  const [moved, partner] = [board[command.move.from], board[command.move.to]];
  return moved && partner ? { moved: moved.id, partner: partner.id } : null;
}

/** The queued swap, if its tiles are still neighbours and it is legal. */
export function queuedCommand({ mode, game, queued }: TurnContext): Command | null {
  if (queued === null) return null;
  const from = cellOfTile(game.board, queued.moved);
  const to = cellOfTile(game.board, queued.partner);
  if (from === null || to === null) return null;
  const command = swapCommand({ from, to });
  return objectionTo(mode, game, command) === null ? command : null;
}
