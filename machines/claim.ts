import { assign, emit, setup, type ActorRefFrom } from 'xstate';
import { unprovidedListener, unprovidedTask } from './unprovided';

/**
 * `taken`: another tab plays the game now. After the others, open it again. `recovered`: storage
 * came back, holding another game. `outdated`: what is stored may have moved on without this page.
 */
export type LossCause = 'taken' | 'recovered' | 'outdated';

/** A request to be the one tab that plays the game saved in a slot. */
export interface Claim {
  readonly slot: string;
  /** Whether to take the slot from a tab that has it. */
  readonly takeOver: boolean;
  onLost(cause: LossCause): void;
}

interface ClaimContext {
  /** The latest claim, until it is released, denied or lost. */
  readonly wanted: Claim | null;
  /** The claim that the lock is for. It lags behind `wanted` while a game is being put away. */
  readonly current: Claim | null;
  /** False without a real lock, when another tab may be playing too. */
  readonly isExclusive: boolean;
}

type ClaimEvent =
  | { readonly type: 'CLAIM'; readonly claim: Claim }
  | { readonly type: 'LOST'; readonly slot: string; readonly cause: LossCause }
  | { readonly type: 'GRANTED'; readonly isExclusive: boolean }
  | { readonly type: 'RELEASE' | 'DENIED' | 'STOLEN' | 'PAGE_HIDE' | 'PAGE_RESTORED' };

/**
 * Which saved game this tab may play. Events change the claim that is `wanted`, and the states catch
 * up with it. `locking` invokes the lock, so every way out of that state releases it.
 */
export const claimMachine = setup({
  types: {
    context: {} as ClaimContext,
    events: {} as ClaimEvent,
    emitted: {} as { type: 'lost'; claim: Claim | null; cause: LossCause },
  },
  actors: {
    /** Sends GRANTED or DENIED, and later perhaps STOLEN. It holds the lock until it is stopped. */
    lock: unprovidedListener<Claim | null>(),
    /** Finishes any move under way and stores it, so that the next tab finds it there. */
    finishGame: unprovidedTask<unknown, Claim | null>(),
  },
  guards: {
    wantsAny: ({ context }) => context.wanted !== null,
    wantsSlot: ({ context }, slot: string) => context.wanted?.slot === slot,
    wantsCurrent: ({ context }) => context.wanted === context.current,
    isUnwanted: ({ context }) => context.wanted !== context.current,
  },
  actions: {
    want: assign((_, wanted: Claim) => ({ wanted })),
    wantNone: assign({ wanted: null }),
    takeWanted: assign({ current: ({ context }) => context.wanted }),
    clearCurrent: assign({ current: null }),
    setExclusive: assign((_, isExclusive: boolean) => ({ isExclusive })),
    reportLoss: emit(({ context }, cause: LossCause) => ({
      type: 'lost' as const,
      claim: context.wanted,
      cause,
    })),
  },
}).createMachine({
  id: 'claim',
  context: { wanted: null, current: null, isExclusive: false },
  initial: 'unclaimed',
  on: {
    CLAIM: { actions: { type: 'want', params: ({ event }) => event.claim } },
    RELEASE: { actions: 'wantNone' },
    LOST: {
      guard: { type: 'wantsSlot', params: ({ event }) => event.slot },
      actions: [{ type: 'reportLoss', params: ({ event }) => event.cause }, 'wantNone'],
    },
    // Other tabs may have played while the page was in the back-forward cache.
    PAGE_RESTORED: {
      guard: 'wantsAny',
      actions: [{ type: 'reportLoss', params: 'outdated' }, 'wantNone'],
    },
  },
  states: {
    unclaimed: { entry: 'clearCurrent', always: { guard: 'wantsAny', target: 'locking' } },
    locking: {
      entry: 'takeWanted',
      exit: { type: 'setExclusive', params: false },
      invoke: { id: 'lock', src: 'lock', input: ({ context }) => context.current },
      initial: 'requesting',
      on: {
        STOLEN: {
          guard: 'wantsCurrent',
          actions: [{ type: 'reportLoss', params: 'taken' }, 'wantNone'],
        },
        PAGE_HIDE: 'suspended',
      },
      states: {
        requesting: {
          always: { guard: 'isUnwanted', target: '#claim.unclaimed' },
          on: {
            GRANTED: {
              target: 'playing',
              actions: { type: 'setExclusive', params: ({ event }) => event.isExclusive },
            },
            DENIED: { actions: 'wantNone' },
          },
        },
        playing: { always: { guard: 'isUnwanted', target: 'finishing' } },
        finishing: {
          invoke: {
            id: 'finishGame',
            src: 'finishGame',
            input: ({ context }) => context.current,
            onDone: '#claim.unclaimed',
            // The move stays pending in its save, and is finished when that is next opened.
            onError: '#claim.unclaimed',
          },
        },
      },
    },
    // A page in the back-forward cache must hold no lock, or no other tab could play its game.
    suspended: { always: { guard: 'isUnwanted', target: 'unclaimed' } },
  },
});

export type ClaimActor = ActorRefFrom<typeof claimMachine>;
