import { enqueueActions, setup, type ActorRefFrom } from 'xstate';
import type { SwapCommand } from '../src/engine/commands';
import type { Game } from '../src/engine/game';
import { sessionMachine } from './session';
import type { SessionInput } from './session-context';

export interface ReplayInput {
  readonly session: SessionInput;
  /** How many moves the game has. */
  readonly length: number;
  gameAfter(moves: number): Game;
  swapAfter(moves: number): SwapCommand;
}

interface ReplayContext extends ReplayInput {
  /** How many moves have been made, the one being played out included. */
  readonly position: number;
}

type ReplayEvent =
  | { readonly type: 'PLAY' | 'PAUSE' | 'NEXT' | 'rested' }
  | { readonly type: 'SEEK'; readonly position: number };

/** A past game on a live board, with the controls of a video. */
export const replayMachine = setup({
  types: {
    context: {} as ReplayContext,
    events: {} as ReplayEvent,
    input: {} as ReplayInput,
    children: {} as { session: 'session' },
  },
  actors: { session: sessionMachine },
  // Long enough to see which move is coming.
  delays: { betweenMoves: 450 },
  guards: {
    hasMore: ({ context }) => context.position < context.length,
    isAtEnd: ({ context }) => context.position === context.length,
  },
  actions: {
    seek: enqueueActions(({ context, enqueue }, wanted: { position: number }) => {
      const position = Math.min(context.length, Math.max(0, wanted.position));
      enqueue.assign({ position });
      enqueue.sendTo('session', { type: 'LOAD', game: context.gameAfter(position) });
    }),
    /** Loading first cuts short a move that is still playing out. */
    advance: enqueueActions(({ context, enqueue }) => {
      const { position } = context;
      enqueue.sendTo('session', { type: 'LOAD', game: context.gameAfter(position) });
      enqueue.sendTo('session', { type: 'COMMAND', command: context.swapAfter(position) });
      enqueue.assign({ position: position + 1 });
    }),
  },
}).createMachine({
  id: 'replay',
  context: ({ input }) => ({ ...input, position: 0 }),
  invoke: {
    id: 'session',
    src: 'session',
    input: ({ context, self }) => ({ ...context.session, parent: self }),
  },
  initial: 'paused',
  on: {
    SEEK: { target: '.paused', actions: { type: 'seek', params: ({ event }) => event } },
    NEXT: { guard: 'hasMore', target: '.stepping', actions: 'advance' },
  },
  states: {
    paused: {
      on: {
        PLAY: [
          { guard: 'hasMore', target: 'playing' },
          { target: 'playing', actions: { type: 'seek', params: { position: 0 } } },
        ],
      },
    },
    playing: {
      initial: 'waiting',
      always: { guard: 'isAtEnd', target: 'paused' },
      states: {
        waiting: {
          after: { betweenMoves: { target: 'moving', actions: 'advance' } },
          on: { PAUSE: '#replay.paused' },
        },
        moving: { on: { rested: 'waiting', PAUSE: '#replay.stepping' } },
      },
    },
    stepping: {
      always: { guard: 'isAtEnd', target: 'paused' },
      on: { rested: 'paused', PLAY: 'playing.moving' },
    },
  },
});

export type ReplayActor = ActorRefFrom<typeof replayMachine>;
