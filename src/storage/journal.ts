import type { Game } from '../rules/game';
import type { Journal, Origin } from './contract';
import { commandsIn, newSave, rewound, settled, type Chunk, type Edit, type Save } from './save';

/** Where a journal's edits go, and where its full chunks come back from. */
export interface Keeper {
  keep(edit: Edit): void;
  /** Null if any of them cannot be read. */
  chunks(save: Save): Promise<readonly Chunk[] | null>;
}

export function createJournal(start: Save, keeper: Keeper): Journal {
  let save = start;
  const make = (edit: Edit): void => {
    save = edit.save;
    keeper.keep(edit);
  };
  const change = (fields: Partial<Save>): void => make({ save: { ...save, ...fields } });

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
    get clockSpent() {
      return save.clockSpent;
    },
    get nextRedo() {
      return save.undo.undone.at(-1)?.command ?? null;
    },
    accept: (pending) => change({ pending }),
    settle: (game, events) => make(settled(save, game, events)),
    rewind: (earlier, undone) => make(rewound(save, earlier, undone)),
    noteClock: (clockSpent) => change({ clockSpent }),
    unrank: () => change({ origin: { ...save.origin, ranked: false } }),
    async commands() {
      const asked = save;
      const chunks = await keeper.chunks(asked);
      return chunks ? commandsIn([...chunks.flat(), ...asked.tail]) : [];
    },
  };
}

/** For Practice and replays: it stores nothing and earns nothing. */
export function memoryJournal(game: Game, origin: Origin): Journal {
  const chunks: Chunk[] = [];
  return createJournal(newSave('', game, origin), {
    keep({ filled }) {
      if (filled) chunks.push(filled);
    },
    chunks: async (save) => chunks.slice(0, save.chunks),
  });
}
