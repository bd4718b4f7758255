import type { Cell, Move } from './board';
import type { Command, ModeCommand, SwapCommand } from './commands';
import type { ClearedEvent, GameEvent } from './events';
import type { Game, ModeId, Outcome } from './game';
import type { Problem } from './problem';
import type { Step } from './step';

/** A way to play: a few pure hooks that the shared turn calls. */
export interface Mode<State = unknown> {
  readonly id: ModeId;
  /** What becomes of a board with no legal move. */
  readonly whenStuck: 'end' | 'reshuffle';
  /** Whether a swap made during a cascade is kept and played when the board rests. */
  readonly queuesSwaps: boolean;

  /** `setup` is whatever else the mode needs to deal a game, such as a board or a level's number. */
  start(seed: string, setup?: string): Game<State>;
  /** Why a command cannot be taken now, or null if it can. */
  refusal?(game: Game<State>, command: Command): Problem | null;
  /** Carries out a command other than a swap. What it does to the board resolves as a cascade. */
  act?(game: Game<State>, command: ModeCommand): Step<State>;
  /** Whether a command has nothing to watch, so that play goes on with no pause after it. */
  isInstant?(command: Command): boolean;
  /** Whether an act, a clear or a response with these events is built up to before it is taken. */
  isClimax?(events: readonly GameEvent[]): boolean;
  /** Whether a response with these events is lingered on, however the player hurries. */
  isFinale?(events: readonly GameEvent[]): boolean;
  afterSwap?(game: Game<State>, command: SwapCommand): Step<State>;
  afterClear?(game: Game<State>, cleared: ClearedEvent): Step<State>;
  /** Whether a refill that would leave no legal move is drawn again. */
  redrawsDeadRefills?(game: Game<State>): boolean;
  lockedCells?(game: Game<State>): readonly Cell[];
  /** Asked each time the board rests. While it holds, `respond` takes one action at a time. */
  owesResponse?(game: Game<State>): boolean;
  respond?(game: Game<State>): Step<State>;
  /** Whether what is still to play out is only a celebration, which a touch skips. */
  isCelebrating?(game: Game<State>): boolean;
  /** What a swap's first step does for the mode's goals, where 1 is a whole goal. */
  progressBy?(game: Game<State>, move: Move): number;
  outcome?(game: Game<State>): Outcome | null;
  /** Milliseconds on the clock as the player's turn begins, if the mode has a clock. */
  timeLeft?(game: Game<State>): number;
  movesLeft?(game: Game<State>): number;
}
