import { assign, fromPromise, setup, type ActorRefFrom } from 'xstate';

export const RETRY_WAIT = 10_000;

/** `silent`: the database did not answer in time. */
export type WriterFault = 'unavailable' | 'full' | 'silent';

/** The changes themselves stay with storage: a backup's would be too large to inspect. */
export interface WriterContext {
  /** Changes that the write under way did not set out with. */
  readonly arrivals: number;
  readonly fault: WriterFault | null;
  /** Whether a read has failed since the records were last read whole. */
  readonly mustReread: boolean;
}

export type WriterEvent =
  | { readonly type: 'QUEUED'; readonly count: number }
  /** Someone is waiting for the queue to empty. */
  | { readonly type: 'FLUSH' }
  | { readonly type: 'READ_FAILED'; readonly fault: WriterFault };

export function faultOf(error: unknown): WriterFault {
  const name = (error as Error | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'TimeoutError' ? 'silent' : 'unavailable';
}

const noteFailedRead = {
  type: 'noteFailedRead',
  params: ({ event }: { event: { fault: WriterFault } }) => event,
} as const;

/** Storage's queue: one write at a time, and another try after each write or read that fails. */
export const writerMachine = setup({
  types: { context: {} as WriterContext, events: {} as WriterEvent },
  actors: {
    /** Stores all that is queued, and then rereads if it must. It rejects if either fails. */
    write: fromPromise<undefined, Pick<WriterContext, 'mustReread'>>(() =>
      Promise.reject(new Error('No storage was provided.')),
    ),
  },
  guards: { hasArrivals: ({ context }) => context.arrivals > 0 },
  actions: {
    takeQueue: assign({ arrivals: 0 }),
    countArrivals: assign(({ context }, { count }: { count: number }) => ({
      arrivals: context.arrivals + count,
    })),
    noteFault: assign((_, { fault }: Pick<WriterContext, 'fault'>) => ({ fault })),
    noteAllRead: assign({ mustReread: false }),
    clearFault: assign({ fault: null }),
    noteFailedRead: assign((_, { fault }: { fault: WriterFault }) => ({ fault, mustReread: true })),
  },
  delays: { retryWait: RETRY_WAIT },
}).createMachine({
  id: 'writer',
  context: { arrivals: 0, fault: null, mustReread: false },
  initial: 'idle',
  states: {
    idle: {
      entry: 'noteAllRead',
      on: {
        QUEUED: 'writing',
        READ_FAILED: { target: 'retrying', actions: noteFailedRead },
      },
    },
    writing: {
      entry: 'takeQueue',
      invoke: {
        id: 'write',
        src: 'write',
        input: ({ context: { mustReread } }) => ({ mustReread }),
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
        READ_FAILED: { actions: [noteFailedRead, { type: 'countArrivals', params: { count: 1 } }] },
      },
    },
    retrying: {
      after: { retryWait: 'writing' },
      on: { QUEUED: 'writing', FLUSH: 'writing', READ_FAILED: { actions: noteFailedRead } },
    },
  },
});

export type WriterActor = ActorRefFrom<typeof writerMachine>;
