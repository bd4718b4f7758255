import { assign, fromPromise, setup, type ActorRefFrom } from 'xstate';

export const RETRY_WAIT = 10_000;

/** `silent`: the database did not answer in time. */
export type WriterFault = 'unavailable' | 'full' | 'silent';

/** The changes themselves stay with storage: a backup's would be too large to inspect. */
export interface WriterContext {
  /** Changes that the write under way did not set out with. */
  readonly arrivals: number;
  readonly fault: WriterFault | null;
}

export type WriterEvent =
  | { readonly type: 'QUEUED'; readonly count: number }
  /** Someone is waiting for the queue to empty. */
  | { readonly type: 'FLUSH' }
  /** A read has ended, which also shows whether storage works. */
  | { readonly type: 'READ'; readonly fault: WriterFault | null };

export function faultOf(error: unknown): WriterFault {
  const name = (error as Error | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'TimeoutError' ? 'silent' : 'unavailable';
}

/** Storage's queue: one write at a time, and another try after each that fails. */
export const writerMachine = setup({
  types: { context: {} as WriterContext, events: {} as WriterEvent },
  actors: {
    /** Stores all that is queued. It rejects if that has to stay in the queue. */
    write: fromPromise<undefined>(() => Promise.reject(new Error('No storage was provided.'))),
  },
  guards: { hasArrivals: ({ context }) => context.arrivals > 0 },
  actions: {
    takeQueue: assign({ arrivals: 0 }),
    countArrivals: assign(({ context }, { count }: { count: number }) => ({
      arrivals: context.arrivals + count,
    })),
    noteFault: assign((_, { fault }: Pick<WriterContext, 'fault'>) => ({ fault })),
    clearFault: assign({ fault: null }),
  },
  delays: { retryWait: RETRY_WAIT },
}).createMachine({
  id: 'writer',
  context: { arrivals: 0, fault: null },
  initial: 'idle',
  states: {
    idle: {
      on: {
        QUEUED: 'writing',
        READ: { actions: { type: 'noteFault', params: ({ event }) => ({ fault: event.fault }) } },
      },
    },
    writing: {
      entry: 'takeQueue',
      invoke: {
        id: 'write',
        src: 'write',
        onDone: [
          { guard: 'hasArrivals', target: 'writing', reenter: true, actions: 'clearFault' },
          { target: 'idle', actions: 'clearFault' },
        ],
        onError: {
          target: 'retrying',
          actions: { type: 'noteFault', params: ({ event }) => ({ fault: faultOf(event.error) }) },
        },
      },
      on: {
        QUEUED: {
          actions: { type: 'countArrivals', params: ({ event }) => ({ count: event.count }) },
        },
      },
    },
    retrying: {
      after: { retryWait: 'writing' },
      on: { QUEUED: 'writing', FLUSH: 'writing' },
    },
  },
});

export type WriterActor = ActorRefFrom<typeof writerMachine>;
