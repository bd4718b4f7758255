/** One saved game, and how each thing that a journal hears changes it. All of this is pure. */
import type { Deed } from '../progress/earnings';
import { cellOfTile } from '../rules/board';
import type { Command } from '../rules/commands';
import type { GameEvent } from '../rules/events';
import type { Game } from '../rules/game';
import type { Origin } from './contract';

/** An undo is logged like a command, so a chunk never changes once it is full. */
export type LogEntry = Command | 'undo';
export type Chunk = readonly LogEntry[];

export const CHUNK_LENGTH = 64;

/** Far more than a lifetime of play, and few enough that a damaged count cannot hang the page. */
export function isChunkCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= 1_000_000;
}

/** What keeps undo from earning anything twice. */
export interface UndoState {
  /** The greatest length that the game has had. */
  readonly furthest: number;
  /** Commands taken back, the latest last. */
  readonly undone: readonly { readonly command: Command; readonly retried: boolean }[];
  /** Commands in the game that replaced undone ones. Their points count towards no record. */
  readonly retries: readonly { readonly at: number; readonly points: number }[];
  /** Ids of the tiles that undone moves swapped and cleared: putting a move off is a retry too. */
  readonly spentTiles: readonly number[];
}

export interface Save {
  /** Names the game's chunks. */
  readonly id: string;
  readonly origin: Origin;
  readonly game: Game;
  readonly pending: Command | null;
  readonly clockSpent: number;
  readonly length: number;
  /** How many full chunks of the log are stored apart. `tail` is the rest. */
  readonly chunks: number;
  readonly tail: Chunk;
  readonly undo: UndoState;
  /** Whether the game's end has gone into the profile. */
  readonly recorded: boolean;
}

export interface Edit {
  readonly save: Save;
  /** The chunk that this edit filled. */
  readonly filled?: Chunk;
  readonly deed?: Deed;
}

export function newSave(id: string, game: Game, origin: Origin): Save {
  return {
    id,
    origin,
    game,
    pending: null,
    clockSpent: 0,
    length: 0,
    chunks: 0,
    tail: [],
    undo: { furthest: 0, undone: [], retries: [], spentTiles: [] },
    recorded: false,
  };
}

function logged(save: Save, entry: LogEntry): Edit {
  const tail = [...save.tail, entry];
  if (tail.length < CHUNK_LENGTH) return { save: { ...save, tail } };
  return { save: { ...save, tail: [], chunks: save.chunks + 1 }, filled: tail };
}

export function commandsIn(log: readonly LogEntry[]): Command[] {
  const commands: Command[] = [];
  for (const entry of log) {
    if (entry === 'undo') commands.pop();
    else commands.push(entry);
  }
  return commands;
}

function swappedTiles({ board }: Game, command: Command): number[] {
  if (command.type !== 'swap') return [];
  return [command.move.from, command.move.to].flatMap((cell) => board[cell]?.id ?? []);
}

function isSameSwap(a: Command, b: Command): boolean {
  if (a.type !== 'swap' || b.type !== 'swap') return false;
  return a.move.from === b.move.from && a.move.to === b.move.to;
}

export function settled(save: Save, game: Game, events: readonly GameEvent[]): Edit {
  const { pending: command, undo, origin } = save;
  if (command === null) return { save: { ...save, game } };

  const length = save.length + 1;
  const isNew =
    length > undo.furthest &&
    !swappedTiles(save.game, command).some((id) => undo.spentTiles.includes(id));
  const lastUndone = undo.undone.at(-1);
  const redone = lastUndone && isSameSwap(lastUndone.command, command) ? lastUndone : null;
  const retried = redone ? redone.retried : !isNew;
  const retry = { at: length, points: game.score - save.game.score };
  const retries = retried ? [...undo.retries, retry] : undo.retries;
  const isOver = game.outcome !== null;

  const next: Save = {
    ...save,
    game,
    length,
    pending: null,
    clockSpent: 0,
    recorded: save.recorded || isOver,
    undo: {
      furthest: Math.max(undo.furthest, length),
      undone: redone ? undo.undone.slice(0, -1) : [],
      retries,
      spentTiles: undo.spentTiles.filter((id) => cellOfTile(game.board, id) !== null),
    },
  };
  const deed: Deed = {
    game,
    events: isNew ? events : [],
    score: retries.reduce((score, { points }) => score - points, game.score),
    ranked: origin.ranked,
    ends: isOver && !save.recorded,
  };
  return { ...logged(next, command), deed };
}

export function rewound(save: Save, earlier: Game, command: Command): Edit {
  if (save.length === 0) return { save };
  const { undo } = save;
  const retried = undo.retries.at(-1)?.at === save.length;
  const spent = swappedTiles(earlier, command).filter(
    (id) => cellOfTile(save.game.board, id) === null,
  );
  const next: Save = {
    ...save,
    game: earlier,
    length: save.length - 1,
    pending: null,
    clockSpent: 0,
    undo: {
      furthest: undo.furthest,
      undone: [...undo.undone, { command, retried }],
      retries: retried ? undo.retries.slice(0, -1) : undo.retries,
      spentTiles: [...undo.spentTiles, ...spent],
    },
  };
  return logged(next, 'undo');
}
