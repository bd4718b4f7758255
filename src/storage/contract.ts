/** What the rest of the app knows about storage. */
import type { Profile } from '../progress/profile';
import type { Settings } from '../progress/settings';
import type { Command } from '../rules/commands';
import type { GameEvent } from '../rules/events';
import type { Game } from '../rules/game';
import type { Change } from './changes';

/** One game is kept in each. A challenge has its own, so that it replaces no other game. */
export const SLOTS = ['classic', 'zen', 'timed', 'daily', 'battle', 'challenge'] as const;
export type Slot = (typeof SLOTS)[number];

/** How a game came to be. */
export interface Origin {
  /** What `Mode.start` was given besides the seed. */
  readonly setup?: string;
  /** False for a game that could be rehearsed: it enters no top ten and no Daily calendar. */
  readonly ranked: boolean;
  /** The query of the challenge link that it answers. */
  readonly challenge?: string;
}

/** The history of one game. Its methods never throw, and what they change shows at once. */
export interface Journal {
  /** The last game at rest. */
  readonly game: Game;
  /** A command that was accepted and has not settled. Send it again on resuming. */
  readonly pending: Command | null;
  readonly origin: Origin;
  /** How many settled commands lead to `game`. */
  readonly length: number;
  /** Milliseconds of the current turn that are already off the game's clock. Settling resets it. */
  readonly clockSpent: number;
  /** The command that was undone last, until a different one is played. */
  readonly nextRedo: Command | null;

  accept(command: Command): void;
  /** Writes the game at rest and the profile, with these events folded in, as one transaction. */
  settle(game: Game, events: readonly GameEvent[]): void;
  /** Takes back the last settled command. Moves up to the furthest one reached earn nothing again. */
  rewind(earlier: Game, undone: Command): void;
  noteClock(spent: number): void;
  unrank(): void;
  /**
   * The first `length` commands. Resuming does not read them, so this may go to the database. If
   * they cannot be read it gives none: compare with `length` before replaying or sharing.
   */
  commands(): Promise<Command[]>;
}

export type Opening =
  { readonly type: 'free'; readonly journal: Journal | null } | { readonly type: 'elsewhere' };

export type RecordName = 'profile' | 'settings' | 'lastSlot' | Slot;

export type StorageFault = 'unavailable' | 'full';

/** Something about a record that the player should be told. */
export interface Finding {
  /**
   * `damaged`: it could not be read, and is set aside. `newer`: a later release wrote it.
   * `history`: the game opens, but not its earlier moves. `recovered`: storage came back, holding
   * a longer game than the one begun without it.
   */
  readonly type: 'damaged' | 'newer' | 'history' | 'recovered';
  readonly record: RecordName;
}

export interface VaultSnapshot {
  readonly profile: Profile;
  readonly settings: Settings;
  /** The slot last played in, which an address with no hash opens. */
  readonly lastSlot: Slot | null;
  /** The best chain since the page was opened. */
  readonly sessionBestChain: number;
  /** Ids of the achievements earned since then, in order. */
  readonly sessionUnlocked: readonly string[];
  /** Why changes are being held in memory, or null while saving works. */
  readonly fault: StorageFault | null;
  readonly findings: readonly Finding[];
}

/** `recovered`: storage came back with a longer game. `taken`: another tab or a backup has it. */
export type OnLost = (cause: 'taken' | 'recovered') => void;

/** Everything stored. It is read like an actor, and carries on in memory when storage fails. */
export interface Vault {
  getSnapshot(): VaultSnapshot;
  subscribe(listener: () => void): { unsubscribe(): void };
  changeSettings(changes: Partial<Settings>): void;

  /**
   * Claims a slot for this tab, giving up the one claimed before, and reads its game, finished or
   * not.
   */
  open(slot: Slot, options: { takeOver: boolean; onLost: OnLost }): Promise<Opening>;
  /** Starts a game in the claimed slot, in place of the one there. */
  begin(slot: Slot, game: Game, origin: Origin): Journal;
  /** Gives up the claimed slot, so that another tab may play it. */
  release(): void;

  /** Resolves when all changes so far are stored, or have failed to be. */
  flush(): Promise<void>;
  /** Every record by its key, with unstored changes applied. Backups are made from this. */
  readAll(): Promise<ReadonlyMap<string, unknown>>;
  /** Applies a backup's changes together. */
  restore(changes: readonly Change[]): Promise<void>;
}
