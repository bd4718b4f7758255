import { assign, emit, setup, type SnapshotFrom } from 'xstate';
import type { Move } from '../../src/engine/board';
import type { Game } from '../../src/engine/game';
import { unprovidedTask } from '../unprovided';
import { withEvent } from '../with-event';

/** The latest position of a game that can still be won, and the move to make there. */
export interface WayOn {
  /** How many moves had been made. */
  readonly after: number;
  readonly move: Move;
}

interface PuzzleHintContext {
  /** As it last stood at rest. */
  readonly game: Game;
  readonly way: WayOn | null;
  /** Why the solver last failed. */
  readonly error: unknown;
}

export type PuzzleHintEvent =
  | { readonly type: 'HINT' | 'GO_BACK' }
  /** The turn has taken a swap. */
  | { readonly type: 'ACCEPTED' }
  /** The board is at rest on another position, after a move or an undo. */
  | { readonly type: 'RESTED'; readonly game: Game };

const noteGame = withEvent('noteGame');
const isBack = withEvent('isBack');

/**
 * A puzzle's hint, which gives away as little as it can: first whether the position can be won, and
 * only then the move. The solver runs for as long as `solving` lasts, so a move or an undo ends it.
 */
export const puzzleHintMachine = setup({
  types: {
    context: {} as PuzzleHintContext,
    events: {} as PuzzleHintEvent,
    input: {} as Game,
    emitted: {} as { type: 'helped' } | { type: 'told' } | { type: 'undo'; moves: number },
  },
  actors: {
    /** Gives null if the solver's budget runs out. */
    solver: unprovidedTask<WayOn | null, Game>(),
  },
  guards: {
    isSolved: ({ context }) => context.game.outcome === 'victory',
    isTooBig: ({ context }) => context.way === null,
    canBeWon: ({ context }) => context.way?.after === context.game.moves,
    isBack: ({ context }, { game }: { game: Game }) => context.way?.after === game.moves,
  },
  actions: {
    noteGame: assign((_, { game }: { game: Game }) => ({ game })),
    noteWay: assign((_, { output }: { output: WayOn | null }) => ({ way: output })),
    noteError: assign((_, { error }: { error: unknown }) => ({ error })),
    /** Only an answer costs the mark for solving with no hint. Asking does not. */
    charge: emit({ type: 'helped' }),
    tell: emit({ type: 'told' }),
    undo: emit(({ context: { game, way } }) => ({
      type: 'undo' as const,
      moves: game.moves - (way?.after ?? 0),
    })),
  },
}).createMachine({
  id: 'puzzle-hint',
  context: ({ input }) => ({ game: input, way: null, error: null }),
  initial: 'idle',
  on: {
    ACCEPTED: '.moving',
    RESTED: { target: '.idle', actions: noteGame },
  },
  states: {
    idle: { on: { HINT: 'asked' } },
    moving: { on: { HINT: 'waiting' } },
    waiting: { on: { RESTED: { target: 'asked', actions: noteGame } } },
    asked: { always: [{ guard: 'isSolved', target: 'idle' }, { target: 'solving' }] },
    solving: {
      invoke: {
        id: 'solver',
        src: 'solver',
        input: ({ context }) => context.game,
        onDone: { target: 'answered', actions: withEvent('noteWay') },
        onError: { target: 'failed', actions: withEvent('noteError') },
      },
    },
    answered: {
      always: [
        { guard: 'isTooBig', target: 'tooBig' },
        { guard: 'canBeWon', target: 'winnable', actions: 'charge' },
        { target: 'deadEnd', actions: 'charge' },
      ],
    },
    winnable: { entry: 'tell', on: { HINT: 'shown' } },
    shown: { entry: 'tell', on: { HINT: { actions: 'tell' } } },
    deadEnd: { entry: 'tell', on: { GO_BACK: 'goingBack.toThink', HINT: 'goingBack.toSee' } },
    // These undos are the chart's own, so they do not reset it.
    goingBack: {
      entry: 'undo',
      initial: 'toThink',
      on: { RESTED: { actions: noteGame }, HINT: 'asked' },
      states: {
        toThink: {
          on: { RESTED: { guard: isBack, target: '#puzzle-hint.winnable', actions: noteGame } },
        },
        toSee: {
          on: { RESTED: { guard: isBack, target: '#puzzle-hint.shown', actions: noteGame } },
        },
      },
    },
    tooBig: { entry: 'tell', on: { HINT: { actions: 'tell' } } },
    failed: { entry: 'tell', on: { HINT: 'solving' } },
  },
});

export type PuzzleHintSnapshot = SnapshotFrom<typeof puzzleHintMachine>;
