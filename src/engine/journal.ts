/** A journal records a game's moves as they are played. It is all that the charts know of storage. */
import type { Day } from './calendar';
import type { Command } from './commands';
import type { GameEvent } from './events';
import type { Game } from './game';

/** Why a result stays out of the tally. `disowned` is a reply that stayed out of its sender's. */
export const UNCOUNTED = ['own', 'repeat', 'practice', 'unfinished', 'disowned'] as const;
export type Uncounted = (typeof UNCOUNTED)[number];

/** The sender of a challenge. */
export interface Rival {
  /** The challenge's key in the tally. */
  readonly id: string;
  readonly name: string;
  readonly mark: string;
  /** The query string of their link, and the seed and score of the game in it. */
  readonly query: string;
  readonly seed: string;
  readonly score: number;
  readonly uncounted?: Uncounted;
}

export interface Race extends Rival {
  /** Their score after each move. */
  readonly scores: readonly number[];
}

/** How a game was started. */
export interface Origin {
  /** What `Mode.start` was given besides the seed. */
  readonly setup?: string;
  /** False if the player could have practised this deal. Such a game enters no top ten. */
  readonly ranked: boolean;
  /** The query string of the challenge link that started it. */
  readonly challenge?: string;
  /** The latest last. A game of the day may gain several, and hold some for the next day's. */
  readonly rivals?: readonly Rival[];
  /** Set on a game of the day that was started after its day. */
  readonly late?: boolean;
  /** The id of the draft that it tests. Such a game is not saved. */
  readonly draft?: string;
}

/** A game, and the commands that led to it. */
export interface GameHistory {
  /** The game as it stood when the board last stopped moving. */
  readonly game: Game;
  readonly origin: Origin;
  /** How many settled commands lead to `game`. */
  readonly length: number;
  /**
   * Those commands, which may have to be fetched from the database. The list is empty if they cannot
   * be read, so compare it with `length` before replaying or sharing.
   */
  commands(): Promise<Command[]>;
}

/** The result of a command, once the board has stopped moving. */
export interface Played {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly ranked: boolean;
  /** As in its origin. */
  readonly late?: boolean;
  readonly rivals?: readonly Rival[];
  /** True the first time that the game ends. */
  readonly ends: boolean;
  /** Whether it takes the place of a move that was undone. */
  readonly isRepeat: boolean;
}

/** The history of a game in play. Its methods never throw, and what they change shows at once. */
export interface Journal extends GameHistory {
  /** A command that was accepted and is still being played out. */
  readonly pending: Command | null;
  /** The day of its latest command, if that was stored. */
  readonly day?: Day;
  /** Milliseconds of the current turn that are already off the game's clock. Settling resets it. */
  readonly clockSpent: number;
  /** Whether the player has asked to finish the game as soon as the board rests. */
  readonly isFinishing: boolean;
  /** Whether the player has stopped the game's clock. */
  readonly isPaused: boolean;
  /** The command that was undone last, until a different one is played. */
  readonly nextRedo: Command | null;

  accept(command: Command): void;
  /** Ends the pending command. The game and what these events earn are saved in one transaction. */
  settle(game: Game, events: readonly GameEvent[]): void;
  /** Takes back the last settled command. */
  rewind(earlier: Game, undone: Command): void;
  saveClock(spent: number): void;
  savePause(isPaused: boolean): void;
  saveFinishing(): void;
  unrank(): void;
  addRival(rival: Rival): void;
}

/** Those who played this board. */
export const rivalsOf = ({ game, origin }: Pick<GameHistory, 'game' | 'origin'>): Rival[] =>
  origin.rivals?.filter(({ seed }) => seed === game.seed) ?? [];

export const hasPlayToLose = ({
  game,
  length,
  pending,
}: Pick<Journal, 'game' | 'length' | 'pending'>): boolean =>
  game.outcome === null && (length > 0 || pending !== null);
