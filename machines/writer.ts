import { assign, fromPromise, setup, type ActorRefFrom } from 'xstate';
import { unprovidedTask } from './unprovided';

export const RETRY_WAIT = 10_000;

export type WriterFault = 'unavailable' | 'full' | 'timeout';

/** The chart never looks inside a change. */
type Changes = readonly object[];

interface WriterInput {
  /** One change that does the work of both, if there is one. */
  merge(first: object, second: object): object | null;
}

interface WriterContext extends WriterInput {
  /** All that is not stored yet, oldest first. */
  readonly queue: Changes;
  /** The part of the queue that is being written. */
  readonly batch: Changes;
  /** The part of the queue that another page may store too. */
  readonly shared: Changes;
  readonly fault: WriterFault | null;
  /** Whether a read has failed since the records were last read whole. */
  readonly mustReread: boolean;
}

type WriterEvent =
  /**
   * QUEUED: this page made them. ADOPTED: another page left them unsaved. REFILL: they put back what
   * was cleared from the database, so they go first. DONE: they are stored, or never can be.
   */
  | { readonly type: 'QUEUED' | 'ADOPTED' | 'REFILL' | 'DONE'; readonly changes: Changes }
  | { readonly type: 'READ_FAILED'; readonly error: unknown }
  /** FLUSH: someone is waiting for the queue to empty. CLOSE: the player has erased everything. */
  | { readonly type: 'FLUSH' | 'HIDDEN' | 'SEEN' | 'CLOSE' };

function faultOf(error: unknown): WriterFault {
  const name = (error as Error | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'TimeoutError' ? 'timeout' : 'unavailable';
}

/**
 * Merging neighbours keeps the queue short, however long storage is down. A change that is being
 * written, here or by another page, must stay as it is, or part of it would be stored twice.
 */
function enqueue({ queue, batch, shared, merge }: WriterContext, changes: Changes): Changes {
  const canMerge = (change: object): boolean => !batch.includes(change) && !shared.includes(change);
  const merged: object[] = [];
  for (const change of [...queue, ...changes]) {
    const last = merged.at(-1);
    const both = last && canMerge(last) && canMerge(change) ? merge(last, change) : null;
    if (both) merged.pop();
    merged.push(both ?? change);
  }
  return merged;
}

const changes = ({ event }: { event: { changes: Changes } }): Changes => event.changes;
const error = ({ event }: { event: { error: unknown } }): unknown => event.error;
const setFault = { type: 'setFault', params: error } as const;

/**
 * Play never waits for storage: its changes join a queue, which this chart writes one batch at a
 * time. One region works on the database, and the other keeps the queue.
 */
export const writerMachine = setup({
  types: {
    context: {} as WriterContext,
    events: {} as WriterEvent,
    input: {} as WriterInput,
    tags: {} as 'idle' | 'busy',
  },
  actors: {
    /** Ends once the code that is running has returned. A timer would be slow on a hidden page. */
    microtask: fromPromise(async () => {}),
    /** Sends DONE as each transaction commits, since a later one may still fail. */
    write: unprovidedTask<unknown, { batch: Changes }>(),
    reread: unprovidedTask<unknown, undefined>(),
  },
  guards: {
    hasChanges: ({ context }) => context.queue.length > 0,
    isCopyStale: ({ context }) => context.shared !== context.queue,
    mustReread: ({ context }) => context.mustReread,
  },
  actions: {
    enqueue: assign(({ context }, added: Changes) => ({ queue: enqueue(context, added) })),
    adopt: assign(({ context: { queue, shared } }, added: Changes) => ({
      queue: [...queue, ...added],
      shared: [...shared, ...added],
    })),
    putFirst: assign(({ context }, added: Changes) => ({ queue: [...added, ...context.queue] })),
    dequeue: assign(({ context: { queue, shared } }, done: Changes) => ({
      queue: queue.filter((change) => !done.includes(change)),
      shared: shared.filter((change) => !done.includes(change)),
    })),
    dropQueue: assign({ queue: [] }),
    markShared: assign({ shared: ({ context }) => context.queue }),
    /** Storage provides these two. The copy is where another page will find it. */
    saveCopy: () => {},
    deleteCopy: () => {},
    startBatch: assign({ batch: ({ context }) => context.queue }),
    endBatch: assign({ batch: [] }),
    setFault: assign((_, cause: unknown) => ({ fault: faultOf(cause) })),
    askToReread: assign({ mustReread: true }),
    clearFault: assign({ fault: null, mustReread: false }),
  },
  delays: { retryWait: RETRY_WAIT },
}).createMachine({
  id: 'writer',
  type: 'parallel',
  context: ({ input }) => ({
    ...input,
    queue: [],
    batch: [],
    shared: [],
    fault: null,
    mustReread: false,
  }),
  states: {
    database: {
      initial: 'idle',
      on: { READ_FAILED: { actions: [setFault, 'askToReread'] }, CLOSE: '.closed' },
      states: {
        idle: {
          tags: 'idle',
          entry: 'clearFault',
          always: { guard: 'hasChanges', target: 'collecting' },
          on: { READ_FAILED: { target: 'retrying', actions: [setFault, 'askToReread'] } },
        },
        // Changes that are made together share a transaction.
        collecting: {
          tags: 'busy',
          invoke: { id: 'microtask', src: 'microtask', onDone: 'writing' },
        },
        writing: {
          tags: 'busy',
          entry: 'startBatch',
          exit: 'endBatch',
          invoke: {
            id: 'write',
            src: 'write',
            input: ({ context: { batch } }) => ({ batch }),
            onDone: [{ guard: 'mustReread', target: 'rereading' }, { target: 'idle' }],
            onError: { target: 'retrying', actions: setFault },
          },
        },
        rereading: {
          tags: 'busy',
          invoke: {
            id: 'reread',
            src: 'reread',
            onDone: 'idle',
            onError: { target: 'retrying', actions: setFault },
          },
        },
        retrying: {
          after: { retryWait: 'collecting' },
          on: { QUEUED: 'collecting', REFILL: 'collecting', FLUSH: 'collecting' },
        },
        closed: {},
      },
    },

    queue: {
      initial: 'inMemory',
      on: {
        QUEUED: { actions: { type: 'enqueue', params: changes } },
        ADOPTED: { actions: { type: 'adopt', params: changes } },
        REFILL: { actions: { type: 'putFirst', params: changes } },
        DONE: { actions: { type: 'dequeue', params: changes } },
        HIDDEN: '.copied',
        CLOSE: '.dropped',
      },
      states: {
        inMemory: {},
        // A hidden page may be closed without warning, so it keeps a copy up to date.
        copied: {
          entry: ['markShared', 'saveCopy'],
          always: { guard: 'isCopyStale', target: 'copied', reenter: true },
          on: { SEEN: { target: 'inMemory', actions: 'deleteCopy' } },
        },
        // The empty transition keeps every event from those above.
        dropped: { entry: ['dropQueue', 'deleteCopy'], on: { '*': {} } },
      },
    },
  },
});

export type WriterActor = ActorRefFrom<typeof writerMachine>;
