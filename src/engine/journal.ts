/** What a game in play reports its moves to. The charts know this much, and nothing of storage. */
import type { Command } from './commands';
import type { GameEvent } from './events';
import type { Game } from './game';

/** How a game came to be. */
export interface Origin {
  /** What `Mode.start` was given besides the seed. */
  readonly setup?: string;
  /** False for a game that could be rehearsed: it enters no top ten. */
  readonly ranked: boolean;
  /** The query of the challenge link that it answers. */
  readonly challenge?: string;
  /** Set on a day's game that was opened by its date, after that day. */
  readonly late?: boolean;
}

/** A game, and the way to it. */
export interface GameHistory {
  /** The last game at rest. */
  readonly game: Game;
  readonly origin: Origin;
  /** How many settled commands lead to `game`. */
  readonly length: number;
  /**
   * Those commands. Resuming does not read them, so this may go to the database. If they cannot be
   * read it gives none: compare with `length` before replaying or sharing.
   */
  commands(): Promise<Command[]>;
}

/** A command that has come to rest. */
export interface Played {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly ranked: boolean;
  /** As in its origin. */
  readonly late?: boolean;
  /** True the first time that the game ends. */
  readonly ends: boolean;
  /** Whether the game had come this far before an undo. */
  readonly isRepeat: boolean;
}

/** The history of a game in play. Its methods never throw, and what they change shows at once. */
export interface Journal extends GameHistory {
  /** A command that was accepted and has not settled. */
  readonly pending: Command | null;
  /** Milliseconds of the current turn that are already off the game's clock. Settling resets it. */
  readonly clockSpent: number;
  /** Whether the player has asked to finish the game as soon as the board rests. */
  readonly isFinishing: boolean;
  /** Whether the player has stopped the game's clock. */
  readonly isPaused: boolean;
  /** The command that was undone last, until a different one is played. */
  readonly nextRedo: Command | null;

  accept(command: Command): void;
  /** Writes the game at rest and the profile, with these events folded in, as one transaction. */
  settle(game: Game, events: readonly GameEvent[]): void;
  /** Takes back the last settled command. */
  rewind(earlier: Game, undone: Command): void;
  noteClock(spent: number): void;
  notePause(isPaused: boolean): void;
  noteFinishing(): void;
  unrank(): void;
}

export const hasPlayToLose = ({
  game,
  length,
  pending,
}: Pick<Journal, 'game' | 'length' | 'pending'>): boolean =>
  game.outcome === null && (length > 0 || pending !== null);
