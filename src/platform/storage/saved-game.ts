/** One saved game, how each thing that happens in play changes it, and the journal around it. */
import type { Day } from '../../engine/calendar';
import type { Command } from '../../engine/commands';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { hasPlayToLose, rivalsOf } from '../../engine/journal';
import type { Journal, Origin, Played, Rival } from '../../engine/journal';

/** Part of a game's log of commands. An undo is logged like a command, so a full chunk never changes. */
export type Chunk = readonly (Command | 'undo')[];

export const CHUNK_LENGTH = 64;

export interface Save {
  /** Part of the key of each of the game's chunks. */
  readonly id: string;
  readonly origin: Origin;
  readonly game: Game;
  readonly pending: Command | null;
  readonly clockSpent: number;
  readonly length: number;
  /** How many full chunks of the log are stored apart. `tail` is the rest. */
  readonly chunks: number;
  readonly tail: Chunk;
  readonly undo: {
    /** The greatest length that the game has had. */
    readonly furthest: number;
    /** Commands taken back, the latest last. */
    readonly undone: readonly { readonly command: Command }[];
  };
  /** Whether the game's end has gone into the profile. */
  readonly recorded: boolean;
  /** Whether it has gone into the list of past games too, which version 0.1 did not keep. */
  readonly listed?: boolean;
  /** The day of its latest command, on which that command is credited however late it settles. */
  readonly day?: Day;
  readonly finishing?: boolean;
  readonly paused?: boolean;
  /** The player gave it up, and has not begun another yet. Its slot counts as empty. */
  readonly abandoned?: boolean;
}

export interface Edit {
  readonly save: Save;
  /** The chunk that this edit filled. */
  readonly filled?: Chunk;
  readonly played?: Played;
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
    undo: { furthest: 0, undone: [] },
    recorded: false,
  };
}

/** The commands in a log, less those that were undone. Empty if a chunk is missing. */
export function commandsIn(chunks: readonly (Chunk | null)[], tail: Chunk): Command[] {
  const commands: Command[] = [];
  for (const chunk of [...chunks, tail]) {
    if (chunk === null) return [];
    for (const entry of chunk) {
      if (entry === 'undo') commands.pop();
      else commands.push(entry);
    }
  }
  return commands;
}

/** A copy that holds its whole log, since the chunks are deleted when the slot gets its next game. */
export const withWholeLog = (save: Save, chunks: readonly (Chunk | null)[]): Save => ({
  ...save,
  pending: null,
  chunks: 0,
  tail: commandsIn(chunks, save.tail),
});

export const isInProgress = (save: Save): boolean => hasPlayToLose(save) && !save.abandoned;

function logged(save: Save, entry: Chunk[number]): Edit {
  const tail = [...save.tail, entry];
  const atRest = { ...save, pending: null, clockSpent: 0 };
  if (tail.length < CHUNK_LENGTH) return { save: { ...atRest, tail } };
  return { save: { ...atRest, tail: [], chunks: save.chunks + 1 }, filled: tail };
}

function isSameSwap(a: Command | undefined, b: Command): boolean {
  if (a?.type !== 'swap' || b.type !== 'swap') return false;
  return a.move.from === b.move.from && a.move.to === b.move.to;
}

function settled(save: Save, game: Game, events: readonly GameEvent[]): Edit {
  const { pending: command, undo, origin } = save;
  if (command === null) return { save: { ...save, game } };

  const length = save.length + 1;
  const ends = game.outcome !== null && !save.recorded;
  const undone = isSameSwap(undo.undone.at(-1)?.command, command) ? undo.undone.slice(0, -1) : [];
  const next: Save = {
    ...save,
    ...(ends && { recorded: true, listed: true }),
    game,
    length,
    undo: { ...undo, furthest: Math.max(undo.furthest, length), undone },
  };
  const { ranked, late } = origin;
  const rivals = rivalsOf(save);
  const played = { game, events, ranked, late, rivals, ends, isRepeat: length <= undo.furthest };
  return { ...logged(next, command), played };
}

function rewound(save: Save, earlier: Game, command: Command): Edit {
  if (save.length === 0) return { save };
  const undo = { ...save.undo, undone: [...save.undo.undone, { command }] };
  return logged({ ...save, game: earlier, length: save.length - 1, undo }, 'undo');
}

const MOST_RIVALS = 50;

function withRival(save: Save, rival: Rival): Save {
  const others = save.origin.rivals?.filter(({ id }) => id !== rival.id) ?? [];
  return { ...save, origin: { ...save.origin, rivals: [...others, rival].slice(-MOST_RIVALS) } };
}

/** `onEdit` stores each edit, and `readChunks` fetches the full chunks that it stored. */
export function createJournal(
  start: Save,
  onEdit: (edit: Edit) => void,
  readChunks: (save: Save) => Promise<readonly (Chunk | null)[]>,
): Journal {
  let save = start;
  function make(edit: Edit): void {
    save = edit.save;
    onEdit(edit);
  }

  return {
    get game() {
      return save.game;
    },
    get pending() {
      return save.pending;
    },
    get origin() {
      return save.origin;
    },
    get length() {
      return save.length;
    },
    get day() {
      return save.day;
    },
    get clockSpent() {
      return save.clockSpent;
    },
    get isFinishing() {
      return save.finishing === true && save.game.outcome === null;
    },
    get isPaused() {
      return save.paused === true;
    },
    get nextRedo() {
      return save.undo.undone.at(-1)?.command ?? null;
    },
    accept: (pending) => make({ save: { ...save, pending } }),
    settle: (game, events) => make(settled(save, game, events)),
    rewind: (earlier, undone) => make(rewound(save, earlier, undone)),
    saveClock: (clockSpent) => make({ save: { ...save, clockSpent } }),
    savePause: (paused) => void (paused !== !!save.paused && make({ save: { ...save, paused } })),
    saveFinishing: () => make({ save: { ...save, finishing: true } }),
    unrank: () => make({ save: { ...save, origin: { ...save.origin, ranked: false } } }),
    addRival: (rival) => make({ save: withRival(save, rival) }),
    async commands() {
      const asked = save;
      return commandsIn(await readChunks(asked), asked.tail);
    },
  };
}

/** For a mode that is not saved, and for replays: it stores nothing and earns nothing. */
export function memoryJournal(game: Game, origin: Origin): Journal {
  const chunks: Chunk[] = [];
  return createJournal(
    newSave('', game, origin),
    ({ filled }) => filled && chunks.push(filled),
    async (save) => chunks.slice(0, save.chunks),
  );
}
