/** What the session chart is given, remembers and hears. */
import type { ActorRef, AnyActorRef, AnyStateMachine, Snapshot } from 'xstate';
import type { Command } from '../src/engine/commands';
import type { Game } from '../src/engine/game';
import type { Journal, Race } from '../src/engine/journal';
import type { Mode } from '../src/engine/mode';
import type { TurnEvent, TurnProgress } from './turn-context';

export interface SessionInput {
  readonly mode: Mode;
  readonly journal: Journal;
  readonly rival?: Race;
  /** `always` reaches back even from the end of the game, which no record depends on. */
  readonly undo: 'never' | 'untilOver' | 'always';
  /** Milliseconds without input before a hint shows by itself, or null if none does. */
  readonly hintWait: number | null;
  /** Milliseconds since some fixed moment. */
  readonly now: () => number;
  /** Is told when a command has played out. */
  readonly parent?: ActorRef<Snapshot<unknown>, { readonly type: 'rested' }>;
}

/** A game at rest, and the command that was played on it. */
export interface PastMove {
  readonly game: Game;
  readonly command: Command;
}

export interface SessionContext extends SessionInput {
  /** The game as it last stood at rest. */
  readonly game: Game;
  /** Milliseconds of this turn that were off the clock at `since`. */
  readonly spent: number;
  readonly since: number;
  /** The latest moves, for a quick undo. Those further back are found by replay. */
  readonly past: readonly PastMove[];
  /** Presses of Undo and Redo that wait for the board to rest. */
  readonly asked: readonly ('UNDO' | 'REDO')[];
  /** The charts that the screen has asked for, by their ids, which run beside the turn. */
  readonly screenCharts: Readonly<Record<string, AnyActorRef>>;
}

export type SessionEvent =
  | TurnEvent
  | TurnProgress
  /** `LEAVE` stops the clock as a pause does, but the game will not open paused. */
  | { readonly type: 'PAUSE' | 'RESUME' | 'HIDDEN' | 'LEAVE' }
  /** Ends the game by the player's choice, as soon as the board rests. */
  | { readonly type: 'FINISH' }
  | { readonly type: 'TICK' }
  | { readonly type: 'SPAWN'; readonly logic: AnyStateMachine; readonly input: unknown }
  /** `STIR` is any input at all, which puts off the hint. */
  | { readonly type: 'HINT' | 'STIR' }
  | { readonly type: 'UNDO' | 'REDO' }
  | { readonly type: 'HOLD' | 'STEP' | 'RELEASE' };

export const KEPT_FOR_UNDO = 32;

/** What the clock showed as this turn began. */
export const allowanceOf = ({ mode, game }: SessionContext): number =>
  mode.timeLeft?.(game) ?? Infinity;

/** Whether the game was started before this session opened it. */
export const hasBegun = ({ journal }: SessionContext): boolean =>
  journal.length > 0 || journal.pending !== null || journal.clockSpent > 0;

/** Only true while the clock is running. */
export const spentByNow = ({ spent, since, now }: SessionContext): number => spent + now() - since;

export function mayUndo({ undo, game, journal }: SessionContext): boolean {
  const isAllowed = undo === 'always' || (undo === 'untilOver' && game.outcome === null);
  return isAllowed && journal.length > 0;
}
